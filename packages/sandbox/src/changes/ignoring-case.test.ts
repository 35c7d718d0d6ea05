import { execSync } from 'node:child_process';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, test, vi } from 'vitest';
import { openChangeStore } from './change-store.ts';
import { openDisk } from './disk.ts';
import { planRestore, restoreFiles } from './restore.ts';
import { trackChanges } from './track-changes.ts';

// Linux has no such file system without privileges, so each path is first matched to the names that are there.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  function spelled(folder, name) {
    const names = fs.statSync(`${folder}/`, { throwIfNoEntry: false }) ? fs.readdirSync(`${folder}/`) : [];
    return `${folder}/${names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name}`;
  }
  const fold = (path) =>
    typeof path === 'string' && /foo/i.test(path) ? path.split('/').reduce(spelled) : path;
  const folding = (name) => [name, (path, ...rest) => fs[name](fold(path), ...rest)];
  const calls = ['lstat', 'readdir', 'readFile', 'writeFile', 'rm', 'rmdir', 'mkdir', 'chmod'];
  return {
    ...fs,
    ...Object.fromEntries(calls.map((name) => folding(`${name}Sync`))),
    renameSync: (from, to) => fs.renameSync(fold(from), fold(to)),
  };
});

test.each([
  ['foo.txt', 'git mv foo.txt Foo.txt'],
  ['foo/a.txt', 'git mv foo Foo'],
])('where names ignore case, %s is back after "%s" is undone', async (path, command) => {
  const root = await temporaryProject({ [path]: 'only copy\n' }, { git: true });
  await using workspace = await openLocalWorkspace(root);
  const store = openChangeStore();
  await using tracker = trackChanges(workspace, { store });
  const end = await tracker.beforeWrite();
  execSync(command, { cwd: root });
  await end();

  expect(openDisk(root, store).lstat(path)).toBeDefined();
  const { steps, conflicts } = planRestore(root, store, (await tracker.record()).files, () => false);
  expect([conflicts, await restoreFiles(workspace, root, store, steps)]).toEqual([[], []]);
  expect(String(execSync('grep -r copy *', { cwd: root }))).toMatch(/only copy/);
  expect(String(execSync('find * -type f', { cwd: root }))).toBe(`${path}\n`);
});
