import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { unlessThrown } from '@kerf/schema/parse';
import { hasBubblewrap, temporaryProject } from '@kerf/testing';
import { getAttributeSync, setAttributeSync } from '@napi-rs/xattr';
import { expect, test } from 'vitest';
import { openLocalWorkspace } from '../index.ts';

const ACL = 'system.posix_acl_access';
/** Linux's form of `user::rw-, user:1234:rw-, group::---, mask::rw-, other::---`. */
const ONE_MORE_USER = Buffer.from(
  '02000000 01000600ffffffff 02000600d2040000 04000000ffffffff 10000600ffffffff 20000000ffffffff'.replaceAll(
    ' ',
    '',
  ),
  'hex',
);
const onLinux = process.platform === 'linux';

test.each(hasBubblewrap() ? [false, true] : [false])(
  'a replaced file keeps its extended attributes and its access list (confined: %s)',
  async (confine) => {
    const root = await temporaryProject({ 'a.txt': 'a longer text\n' });
    const path = `${root}/a.txt`;
    setAttributeSync(path, 'user.tag', 'red');
    // Inside a sandbox, only the user's own id has a name.
    if (onLinux && !confine) setAttributeSync(path, ACL, ONE_MORE_USER);
    const [acl, { mode }] = [onLinux && getAttributeSync(path, ACL), statSync(path)];
    await using workspace = await openLocalWorkspace(root, { confine });
    await workspace.writeFile('a.txt', 'new\n');
    expect(readFileSync(path, 'utf8')).toBe('new\n');
    expect(getAttributeSync(path, 'user.tag')?.toString()).toBe('red');
    expect(onLinux && getAttributeSync(path, ACL)).toEqual(acl);
    expect(statSync(path)).toMatchObject({ mode, nlink: 1 });
    expect(readdirSync(root)).toEqual(['a.txt']);
  },
);

test.runIf(onLinux)('the files that were replaced are let go', async () => {
  const root = await temporaryProject({ 'a.txt': 'old\n' });
  await using workspace = await openLocalWorkspace(root);
  for (let round = 0; round < 50; round++) await workspace.writeFile('a.txt', `${round}\n`);
  const held = () =>
    readdirSync('/proc/self/fd').filter((fd) =>
      unlessThrown(() => readlinkSync(`/proc/self/fd/${fd}`).startsWith(`${workspace.root}/`)),
    );
  await expect.poll(held, { timeout: 20_000 }).toEqual([]);
});

test('a kill in mid-write leaves a file with attributes whole', async () => {
  const size = 4_000_000;
  const writer = `
    import { writeFile } from ${JSON.stringify(`${import.meta.dirname}/write-file.ts`)};
    for (let round = 0; ; round++) {
      writeFile(process.argv[1], Buffer.alloc(${size}, round));
      if (round === 0) console.log('writing');
    }`;
  for (const delay of [1, 7, 13, 22]) {
    const path = `${await temporaryProject({ a: '' })}/a`;
    setAttributeSync(path, 'user.tag', 'red');
    const child = spawn(process.execPath, ['--input-type=module', '-e', writer, path]);
    await once(child.stdout, 'data');
    await setTimeout(delay);
    child.kill('SIGKILL');
    await once(child, 'exit');
    const bytes = readFileSync(path);
    expect(bytes.equals(Buffer.alloc(size, bytes[0]))).toBe(true);
  }
});
