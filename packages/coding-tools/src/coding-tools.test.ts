import { createWorkspaceManager } from '@kerf/sandbox';
import { localSandbox } from '@kerf/sandbox-local';
import { ConfigError, traitsOf } from '@kerf/schema';
import { callTool, startModelServer, temporaryFolder } from '@kerf/testing';
import { generateText, isStepCount, streamText, ToolLoopAgent } from 'ai';
import { expect, test } from 'vitest';
import { codingTools } from './coding-tools.ts';
import { openLocal } from './test-support/open-local.ts';
import { drive, setUp } from './test-support/tool-cases.ts';

const prompt = 'Mend the sum.';
const stopWhen = isStepCount(10);

test('there are exactly eleven, and those that only look say so', async () => {
  const { tools } = await setUp(openLocal);
  const named = (readOnly) =>
    Object.keys(tools).filter((name) => traitsOf(tools[name]).readOnly === readOnly);
  expect(named(true).sort()).toEqual(['bash_output', 'git_diff', 'glob', 'grep', 'list_files', 'read_file']);
  expect(named(false).sort()).toEqual(['bash', 'bash_kill', 'edit_file', 'multi_edit', 'write_file']);
});

test.each([
  ['generateText', (settings) => generateText({ ...settings, prompt })],
  ['streamText', (settings) => streamText({ ...settings, prompt })],
  ['ToolLoopAgent', (settings) => new ToolLoopAgent(settings).generate({ prompt })],
])('they work in %s, where a mistake is an error that the model can act on', async (_, start) => {
  const { tools } = await setUp(openLocal, { 'sum.sh': 'echo $((2 - 3))\n' });
  await using server = await startModelServer([
    callTool('read_file', { path: 'sum.sh' }),
    callTool('edit_file', { path: 'sum.sh', oldString: '2 -  3', newString: '2 + 3' }),
    callTool('edit_file', { path: 'sum.sh', oldString: '2 - 3', newString: '2 + 3' }),
    callTool('bash', { command: 'sh sum.sh' }),
    'Mended.',
  ]);
  expect(await (await start({ model: server.model, tools, stopWhen })).text).toBe('Mended.');
  expect(server.requests.slice(1).map(({ last }) => last)).toEqual([
    '1\techo $((2 - 3))',
    expect.stringContaining('The nearest text is at line 1'),
    'Edited sum.sh: 1 replacement.',
    expect.stringMatching(/^5$/m),
  ]);
});

test('each conversation on one set of tools gets the instructions once', async () => {
  const { tools } = await setUp(openLocal, { 'AGENTS.md': 'Use tabs.', a: '' });
  const read = { tool: 'read_file', input: { path: 'a' } };
  for (const prompt of ['First', 'Second']) {
    await using server = await startModelServer([{ calls: [read, read] }, { calls: [read] }, 'Done.']);
    await generateText({ model: server.model, tools, stopWhen, prompt });
    expect(server.requests[2].messages.filter(({ text }) => text.includes('Use tabs.'))).toHaveLength(1);
  }
});

test("on a run, each takes a workspace, and repeats none of the manager's instructions", async () => {
  await using run = createWorkspaceManager({
    provider: localSandbox({ directory: temporaryFolder() }),
  }).forRun('run');
  const { call, see } = drive({ ...run.tools(), ...codingTools(run) });
  const { id } = await call('create_workspace', {});
  await call('write_file', { path: 'AGENTS.md', content: 'Use tabs.' });
  await call('read_repository_instructions', { paths: [] });
  await call('create_workspace', {});
  await expect(call('read_file', { path: 'AGENTS.md' })).rejects.toThrow(id);
  expect(await see('read_file', { path: 'AGENTS.md', workspace: id })).toBe('1\tUse tabs.');
});

test('bad options are refused at once', async () => {
  const { workspace } = await setUp(openLocal);
  expect(() => codingTools('.')).toThrow(ConfigError);
  expect(() => codingTools(workspace, { outputLogMaxBytes: 0 })).toThrow('outputLogMaxBytes');
});
