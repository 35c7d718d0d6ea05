import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { codingTools, createToolMemory } from '../index.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('tools made anew for each request keep a changed file and the images, given one memory', async () => {
  const root = await temporaryProject({ 'a.txt': 'one\n' });
  writeFileSync(join(root, 'dot.png'), PNG, 'base64');
  const memory = createToolMemory();
  async function request(work) {
    await using workspace = await openLocalWorkspace(root);
    return await work(codingTools(workspace, { memory }));
  }

  await request(({ read_file }) => read_file.execute({ path: 'a.txt' }));
  const input = { path: 'dot.png' };
  const output = await request(({ read_file }) => read_file.execute(input));
  writeFileSync(join(root, 'a.txt'), 'mine\n');

  const write = request(({ write_file }) => write_file.execute({ path: 'a.txt', content: 'two\n' }));
  await expect(write).rejects.toThrow('has changed since it was read');
  expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('mine\n');
  const shown = await request(({ read_file }) => read_file.toModelOutput({ toolCallId: '1', input, output }));
  expect(JSON.stringify(shown)).toContain(PNG);
});

test('a memory of another kind is refused', async () => {
  await using workspace = await openLocalWorkspace(await temporaryProject());
  expect(() => codingTools(workspace, { memory: new Map() })).toThrow('createToolMemory()');
});
