import { execFileSync } from 'node:child_process';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { projectOverview } from '../project/projects.ts';

const MANIFEST = JSON.stringify({ scripts: { test: 'true' } });

test('a large repository is described by its index and its new packages, unless the index is partial', async () => {
  const tracked = { '.gitignore': 'scratch\n', '.kerfignore': 'old\n', 'a/b/c/go.mod': '', 'old/go.mod': '' };
  const root = await temporaryProject(tracked, { git: true });
  const added = ['packages/new', 'scratch', 'dist'].map((folder) => [`${folder}/package.json`, MANIFEST]);
  writeFiles(root, { ...Object.fromEntries(added), 'packages/new/a.ts': '' });
  await using workspace = await openLocalWorkspace(root);
  const walked = await projectOverview(workspace);
  expect(walked.match(/^In [^:]+/gm)).toEqual(['In a/b/c', 'In packages/new']);

  // These are not on disk, so only the index can tell of them.
  const names = Array.from({ length: 2500 }, (_, at) => `src/${'long/'.repeat(170)}${at}.rs`);
  const input = names.map((name) => `100644 ${'1'.repeat(40)}\t${name}\n`).join('');
  execFileSync('git', ['update-index', '--index-info'], { cwd: root, input });
  expect(await projectOverview(workspace)).toBe(
    walked.replace('Languages: ', '$&rust, ').replace('Code is in: ', '$&src/, '),
  );
  writeFiles(root, { '.git/info/sparse-checkout': '' });
  expect(await projectOverview(workspace)).toBe(walked);
});
