import { readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { KerfError } from '@kerf/schema';
import { temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { missingPathError, resolveAllowedPath } from './paths.ts';

const LINKS = {
  up: '..',
  inner: 'folder',
  outer: '../root-beside',
  dangling: '../absent/deep',
  around: 'outer/../new',
  back: 'absent/../outer',
  loop: 'loop',
};
const path = fc
  .tuple(
    fc.constantFrom('', './', '/workspace/'),
    fc.array(
      fc.constantFrom('..', '.', 'root', 'root-beside', 'folder', 'file', 'new', ...Object.keys(LINKS)),
      {
        maxLength: 4,
      },
    ),
  )
  .map(([start, names]) => start + names.join('/'));

test('a path that passes is real and inside the root, and a write to it lands there', async () => {
  const parent = await temporaryProject({ 'root/folder/file': '', 'root-beside/file': '' });
  for (const [name, target] of Object.entries(LINKS)) symlinkSync(target, `${parent}/root/${name}`);
  await using workspace = await openLocalWorkspace(`${parent}/root`);
  await fc.assert(
    fc.asyncProperty(path, async (path) => {
      const located = await resolveAllowedPath(workspace, path, 'edit').catch((error) => error);
      if (located instanceof Error) return void expect(located).toBeInstanceOf(KerfError);
      expect(`${located.absolute}/`.startsWith(`${parent}/root/`)).toBe(true);
      await workspace.writeFile(located.absolute, '').catch(() => {});
      if (await workspace.stat(located.absolute))
        expect(realpathSync.native(located.absolute)).toBe(located.absolute);
    }),
  );
  expect([readdirSync(parent), readdirSync(`${parent}/root-beside`)]).toEqual([
    ['root', 'root-beside'],
    ['file'],
  ]);
});

test('a missing path names the nearest that exists, and one that is too deep is refused', async () => {
  await using workspace = await openLocalWorkspace(await temporaryProject({ 'a/file': '' }));
  const explain = async (path) =>
    (await missingPathError(workspace, await resolveAllowedPath(workspace, path, 'read'))).message;
  expect(await explain(`${'a/'.repeat(255)}b`)).toContain('nearest path that does is a; list it');
  expect(await explain('a/file/b')).toContain('is a/file, which is a file');
  await expect(explain(`${'a/'.repeat(256)}b`)).rejects.toThrow('at most 256 parts');
});
