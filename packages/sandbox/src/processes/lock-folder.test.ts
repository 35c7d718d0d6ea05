import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { lockFolder } from './lock-folder.ts';

test('a folder has one owner until it is released', () => {
  const folder = temporaryFolder();
  const first = lockFolder(folder, 'lock-');
  expect(lockFolder(folder, 'lock-')).toEqual({ acquired: false, path: first.path, pid: process.pid });
  first.release();
  expect(lockFolder(folder, 'lock-').acquired).toBe(true);
});

test.each([
  ['a dead owner', 'lock-99999999-1-a'],
  ['a dead owner, with no start time', 'lock-99999999'],
  ['an earlier process with a live id', `lock-${process.ppid}-earlier-a`],
  ['our own id, with no start time', `lock-${process.pid}`],
])('the lock of %s is taken over, and other files stay', (_, stale) => {
  const folder = temporaryFolder();
  writeFiles(folder, { [stale]: '', 'lock-notes': '' });
  const { path } = lockFolder(folder, 'lock-');
  expect(readdirSync(folder).sort()).toEqual([basename(path), 'lock-notes']);
});

test('a live owner with no start time keeps its lock', () => {
  const folder = temporaryFolder();
  writeFiles(folder, { [`.lock-${process.ppid}`]: '' });
  expect(lockFolder(folder, '.lock-')).toMatchObject({ acquired: false, pid: process.ppid });
  expect(readdirSync(folder)).toEqual([`.lock-${process.ppid}`]);
});
