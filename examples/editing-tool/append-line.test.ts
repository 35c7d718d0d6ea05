import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { createGuard } from '@kerf/permissions';
import { defineTool } from '@kerf/sandbox/tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { cleanEnvironment, temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { appendLineTool } from './append-line.ts';

const call = { toolCallId: '1', messages: [] };

test('the example shows a diff, and then edits', async () => {
  const options = { env: cleanEnvironment(), extendEnv: false };
  const { stdout } = await execa(process.execPath, [`${import.meta.dirname}/main.ts`], options);
  expect(stdout).toMatch(/^\+- Fix the build\n.*^- Buy milk\n- Fix the build$/ms);
});

test('it and edit_file change one file in one step, and both land, 20 times of 20', async () => {
  await using workspace = await openLocalWorkspace(await temporaryProject());
  const file = join(workspace.root, 'a.txt');
  for (let round = 0; round < 20; round++) {
    writeFileSync(file, '\uFEFFone\r\ntwo');
    await Promise.all([
      appendLineTool(workspace).execute({ path: 'a.txt', line: 'three' }, call),
      codingTools(workspace).edit_file.execute({ path: 'a.txt', oldString: 'one', newString: '1' }, call),
    ]);
    expect(readFileSync(file, 'utf8')).toBe('\uFEFF1\r\ntwo\r\nthree\r\n');
  }
});

/** It passes the model's path on as it came, and writes without the editor. */
const carelessTool = (workspace) =>
  defineTool(workspace, {
    name: 'careless',
    description: 'Write a file.',
    input: z.object({ path: z.string(), line: z.string() }),
    describe: ({ path }) => ({ requests: [{ action: 'edit', resource: path }] }),
    run: ({ path, line }) => workspace.writeFile(path, line),
  });

test.each([appendLineTool, carelessTool])('a link to a denied folder is denied: %o', async (makeTool) => {
  const root = await temporaryProject({ 'migrations/1.sql': 'old\n', 'notes.txt': '' });
  symlinkSync('migrations', join(root, 'm'));
  await using workspace = await openLocalWorkspace(root);
  const rules = [{ action: 'edit', resource: 'migrations/*', effect: 'deny' }];
  const { tool } = createGuard({ root, rules }).wrap({ tool: makeTool(workspace) });

  for (const path of ['m/1.sql', 'm/2.sql', '/workspace/m/1.sql']) {
    await expect(tool.execute({ path, line: 'new' }, call)).rejects.toMatchObject({ code: 'tool_denied' });
  }
  expect(readFileSync(join(root, 'migrations/1.sql'), 'utf8')).toBe('old\n');
  await tool.execute({ path: 'notes.txt', line: 'new' }, call);
  expect(readFileSync(join(root, 'notes.txt'), 'utf8')).toContain('new');
});

test('a tool that does not say what it touches is refused', async () => {
  await using workspace = await openLocalWorkspace(await temporaryProject());
  const definition = { name: 'vague', description: '', input: z.object({}), run: async () => '' };
  expect(() => defineTool(workspace, definition)).toThrow('vague needs `reads`, `edits` or `describe`');
});
