import { execFileSync } from 'node:child_process';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { runGit, temporaryProject, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { openProject } from '../project/open-project.ts';
import { projectOverview } from '../project/projects.ts';

const MANIFEST = JSON.stringify({ scripts: { test: 'true' } });

/** These files are not on disk, so only the index can tell of them. */
function enlargeIndex(root) {
  const names = Array.from({ length: 700 }, (_, at) => `src/${'long/'.repeat(170)}${at}.rs`);
  const input = names.map((name) => `100644 ${'1'.repeat(40)}\t${name}\n`).join('');
  execFileSync('git', ['update-index', '--index-info'], { cwd: root, input });
}

test('a large repository is described by its index and its new packages, unless the index is partial', async () => {
  const tracked = { '.gitignore': 'scratch\n', '.kerfignore': 'old\n', 'a/b/c/go.mod': '', 'old/go.mod': '' };
  const root = await temporaryProject(tracked, { git: true });
  const added = ['packages/new', 'scratch', 'dist'].map((folder) => [`${folder}/package.json`, MANIFEST]);
  writeFiles(root, { ...Object.fromEntries(added), 'packages/new/a.ts': '' });
  await using workspace = await openLocalWorkspace(root);
  const walked = await projectOverview(workspace);
  expect(walked.match(/^In [^:]+/gm)).toEqual(['In a/b/c', 'In packages/new']);

  enlargeIndex(root);
  expect(await projectOverview(workspace)).toBe(
    walked.replace('Languages: ', '$&rust, ').replace('Code is in: ', '$&src/, '),
  );
  writeFiles(root, { '.git/info/sparse-checkout': '' });
  expect(await projectOverview(workspace)).toBe(walked);
});

test("a large repository's build folder counts from when git tracks it", async () => {
  const root = await temporaryProject({ 'dist/a.js': '' }, { git: true });
  enlargeIndex(root);
  writeFiles(root, { 'build/b.js': '', 'c.js': '' });
  await using workspace = await openLocalWorkspace(root);
  await projectOverview(workspace);
  const project = openProject(workspace);
  expect(await project.files()).toEqual(['c.js', 'dist/a.js']);
  await runGit(root, 'add', 'build');
  expect(await project.files()).toEqual(['build/b.js', 'c.js', 'dist/a.js']);
});
