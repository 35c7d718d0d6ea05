import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { runGit, temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { openSnapshotStore, withWork } from './snapshot-store.ts';
import { listProject } from './snapshots.ts';

const FILES = {
  '.gitignore': 'out/\n*.log\nkept/*\n!kept/this\n',
  'out/deep/a.js': '',
  'outer/a.js': '',
  'logs/only.log': '',
  'kept/this': '',
  'kept/not/this': '',
  'src/out/a.js': '',
  'src/a.js': '',
  'src/inner/.gitignore': 'own\n',
  'src/inner/own/a': '',
  'src/inner/a': '',
  'nested/a.log': '',
  'node_modules/a/b.js': '',
  ':(glob)*/a': '',
  'top.log': '',
};

test.each([true, false])('one entry is listed as it is in the whole folder (repository: %s)', async (git) => {
  const root = await temporaryProject(FILES, { git });
  for (const folder of ['nested', 'src/inner']) await runGit(join(root, folder), 'init');
  if (git) await runGit(root, 'add', '--force', 'out/deep/a.js');
  await using workspace = await openLocalWorkspace(root);
  const store = openSnapshotStore(workspace, {});
  const whole = await withWork(store, () => listProject(store));
  expect(whole.ignored).toEqual(expect.arrayContaining(['out/', 'src/out/', 'src/inner/own/']));
  for (const entry of readdirSync(root).filter((name) => name !== '.git')) {
    const within = (names) => names.filter((name) => name.split('/')[0] === entry).sort();
    const { files, ignored } = await listProject(store, entry);
    expect([entry, files.sort(), within(ignored)]).toEqual([
      entry,
      within(whole.files),
      within(whole.ignored),
    ]);
  }
});
