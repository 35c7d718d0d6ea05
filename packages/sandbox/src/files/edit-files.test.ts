import { readFileSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { editFiles } from './edit-files.ts';
import { hashBytes } from './read-file.ts';

const capitalise = (path: string) => ({
  path,
  splices: (text) => [{ start: 0, end: 1, text: text[0].toUpperCase() }],
});

async function setUp() {
  const workspace = await openLocalWorkspace(await temporaryProject({ a: 'one', b: 'two' }));
  onTestFinished(() => workspace.dispose());
  return {
    workspace,
    texts: () => ['a', 'b'].map((path) => readFileSync(`${workspace.root}/${path}`, 'utf8')),
  };
}

test('a failed write puts back the files before it', async () => {
  const { workspace, texts } = await setUp();
  const writeFile = (path, data) =>
    path.endsWith('/b') ? Promise.reject(new Error('The disk is full.')) : workspace.writeFile(path, data);
  await expect(editFiles({ ...workspace, writeFile }, ['a', 'b'].map(capitalise))).rejects.toThrow(
    'disk is full',
  );
  expect(texts()).toEqual(['one', 'two']);
});

test('one stale hash stops all', async () => {
  const { workspace, texts } = await setUp();
  const expecting = (text) => [
    capitalise('a'),
    { ...capitalise('b'), expectedHash: hashBytes(Buffer.from(text)) },
  ];
  await expect(editFiles(workspace, expecting('older'))).rejects.toThrow('b has changed');
  expect(texts()).toEqual(['one', 'two']);
  await editFiles(workspace, expecting('two'));
  expect(texts()).toEqual(['One', 'Two']);
});

test('changes that name files in opposite orders both land', async () => {
  const { workspace, texts } = await setUp();
  const prefix = (path) => ({ path, splices: () => [{ start: 0, end: 0, text: '+' }] });
  await Promise.all(['ab', 'ba'].map((paths) => editFiles(workspace, [...paths].map(prefix))));
  expect(texts()).toEqual(['++one', '++two']);
});

test('splices that overlap are refused', async () => {
  const { workspace } = await setUp();
  const splices = () => [0, 1].map((start) => ({ start, end: 2, text: '' }));
  await expect(editFiles(workspace, [{ path: 'a', splices }])).rejects.toThrow('overlap');
});
