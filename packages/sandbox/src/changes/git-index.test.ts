import { execFileSync } from 'node:child_process';
import { lstatSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { runGit, temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseIndex } from './git-index.ts';

const LATER = 2 ** 32;
const FILES = { a: 'a', empty: '', 'b/größe': 'b', [`b/${'long'.repeat(50)}`]: 'c', 'c/d': 'd', kept: 'e' };

function entriesOf(bytes) {
  const [index, entries] = [parseIndex(bytes, LATER), []];
  index?.forEach((name, at) => void entries.push(`${index.ids[at]} ${name}`));
  return index && entries;
}

function vouched(root, writtenAt = LATER) {
  const [index, names] = [parseIndex(readFileSync(`${root}/.git/index`), writtenAt), []];
  index.forEach((name, at) => {
    if (index.vouchesFor(at, lstatSync(Buffer.from(`${root}/${name}`, 'latin1')))) names.push(name);
  });
  return names;
}

test.each([2, 3, 4])('version %i reads as git lists it, and no damage makes it throw', async (version) => {
  const root = await temporaryProject(FILES, { git: true });
  if (version > 2) await runGit(root, 'update-index', '--skip-worktree', 'c/d');
  await runGit(root, 'update-index', `--index-version=${version}`);
  const bytes = readFileSync(`${root}/.git/index`);
  expect(bytes.readUInt32BE(4)).toBe(version);
  const listed = execFileSync('git', ['ls-files', '-sz'], { cwd: root, encoding: 'latin1' });
  const entries = [...listed.matchAll(/(\w{40}) 0\t([^\0]+)/g)].map(([, id, name]) => `${id} ${name}`);
  expect(entriesOf(bytes)).toEqual(entries);

  const place = fc.nat(bytes.length - 1);
  fc.assert(
    fc.property(place, fc.nat(255), place, (at, value, length) => {
      const damaged = Buffer.from(bytes).fill(value, at, at + 1);
      expect(entriesOf(damaged)?.length ?? 0).toBeLessThanOrEqual(entries.length);
      expect([undefined, entries]).toContainEqual(entriesOf(bytes.subarray(0, length)));
    }),
  );
});

test('it vouches only for files that git has read as they are', async () => {
  const root = await temporaryProject(FILES, { git: true });
  expect(vouched(root)).toHaveLength(6);
  expect(vouched(root, Math.floor(lstatSync(`${root}/a`).mtimeMs / 1000))).not.toContain('a');

  const { atime, mtime } = lstatSync(`${root}/a`);
  writeFileSync(`${root}/a`, 'x');
  utimesSync(`${root}/a`, atime, mtime);
  await runGit(root, 'update-index', '--skip-worktree', 'c/d');
  await runGit(root, 'update-index', '--assume-unchanged', 'kept');
  expect(vouched(root).filter((name) => !name.startsWith('b/'))).toEqual(['empty']);
});
