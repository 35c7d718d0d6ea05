import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { codingTools } from '../coding-tools.ts';
import { drive } from '../test-support/tool-cases.ts';

async function setUp(files) {
  const workspace = await openLocalWorkspace(await temporaryProject(files));
  onTestFinished(() => workspace.dispose());
  return { root: workspace.root, ...drive(codingTools(workspace)) };
}

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a path in %s finds the file whose name is in %s', async (given, stored) => {
  const [path, onDisk] = [given, stored].map((form) => 'café/menú.txt'.normalize(form));
  const folder = 'café'.normalize(given);
  const { root, call } = await setUp({ [onDisk]: 'tea\n' });
  expect(JSON.stringify(await call('read_file', { path }))).toContain('tea');
  expect(JSON.stringify(await call('grep', { pattern: 'tea', path: folder }))).toContain('.txt');
  await call('edit_file', { path, oldString: 'tea', newString: 'coffee' });
  await call('write_file', { path: `${folder}/new.txt`, content: 'new\n' });
  expect(readFileSync(join(root, onDisk), 'utf8')).toBe('coffee\n');
  expect(readdirSync(root, { recursive: true }).sort()).toEqual(
    ['café', 'café/menú.txt', 'café/new.txt'].map((name) => name.normalize(stored)),
  );
});

test.runIf(process.platform === 'linux')('where both spellings exist, the exact one wins', async () => {
  const { call } = await setUp({
    ['é'.normalize('NFC')]: 'form NFC\n',
    ['é'.normalize('NFD')]: 'form NFD\n',
  });
  for (const form of ['NFC', 'NFD'])
    expect(JSON.stringify(await call('read_file', { path: 'é'.normalize(form) }))).toContain(`form ${form}`);
});
