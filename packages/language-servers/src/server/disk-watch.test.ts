import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { watchDisk } from './disk-watch.ts';

test('a folder of packages changes with an install, and not with a cache', async () => {
  const root = await temporaryProject({ 'packages/taxes/index.js': '' });
  const workspace = await openLocalWorkspace(root);
  onTestFinished(workspace.dispose);
  const disk = await watchDisk(workspace, () => false, ['packages']);
  writeFiles(root, { 'packages/.vite/results.json': '', 'packages/__pycache__/six.pyc': '' });
  expect(await disk.look()).toEqual([]);
  writeFiles(root, { 'packages/rates/index.js': '' });
  expect(await disk.look()).toEqual([{ file: 'packages', kind: 'changed' }]);
});
