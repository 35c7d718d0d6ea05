import { existsSync, globSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { acpBackend } from '@kerf/backend-acp';
import { backendSuite } from '@kerf/backend-contract/testing';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import {
  callTool,
  cleanEnvironment,
  KERF_PATH,
  startModelServer,
  temporaryFolder,
  writeFiles,
} from '@kerf/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bash, edit, NO_MODEL, noLocalServers, setUp } from '../test-support/set-up.ts';
import { openEditor } from './test-support/editor.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const read = (path) => callTool('read_file', { path });
const lastRequest = ({ server }) => JSON.stringify(server.requests.at(-1).body);
const lastResult = ({ server }) =>
  server.requests.at(-1).messages.findLast(({ role }) => role === 'tool').text;

test('a turn streams to the editor, is an ordinary session while that stays open, and is replayed on load', async () => {
  const todos = [
    { content: 'Edit', status: 'in_progress' },
    { content: 'Dropped', status: 'cancelled' },
  ];
  const set = await setUp(
    [
      { reasoning: 'Hmm.', ...callTool('todowrite', { todos }) },
      edit('a.txt', 'one', 'two'),
      'Edited it.',
      'From the terminal.',
      'Again.',
    ],
    { 'a.txt': 'one\n' },
  );
  const link = join(temporaryFolder(), 'link');
  symlinkSync(set.cwd, link);
  const editor = await openEditor({ ...set, cwd: link });
  const { sessionId, ask } = await editor.start();
  expect(await ask('Edit a.txt')).toBe('end_turn');
  expect([editor.said('agent_thought'), editor.said()]).toEqual([
    'Hmm.',
    expect.stringMatching(/^Edited it\.\n.*Done, not tested/s),
  ]);
  expect(editor.of('plan')[0].entries).toEqual([
    { content: 'Edit', status: 'in_progress', priority: 'medium' },
  ]);
  const path = join(link, 'a.txt');
  expect(editor.of('tool_call_update').at(-1)).toMatchObject({
    kind: 'edit',
    status: 'completed',
    locations: [{ path }],
  });
  expect(editor.of('tool_call_update').at(-1).content[0]).toMatchObject({
    type: 'diff',
    path,
    newText: expect.stringContaining('two'),
  });
  expect(editor.of('usage_update').at(-1).used).toBeGreaterThan(0);
  expect([editor.buffers.get(path), set.read('a.txt')]).toEqual(['two\n', 'two\n']);

  expect((await set.kerf(['undo'])).exitCode).toBe(0);
  expect(set.read('a.txt')).toBe('one\n');
  expect((await set.kerf(['run', '--continue', 'Go on'])).exitCode).toBe(0);
  await ask('More');
  expect(editor.said()).toMatch(/From the terminal\.Again\.$/);
  await editor.quit();

  const later = await openEditor(set);
  expect((await later.agent.request('session/list', { cwd: set.cwd })).sessions).toMatchObject([
    { sessionId, title: 'Edit a.txt' },
  ]);
  await later.agent.request('session/load', { sessionId, cwd: set.cwd, mcpServers: [] });
  expect(later.said('user_message')).toBe('Edit a.txtGo onMore');
  expect(later.of('tool_call').filter(({ kind }) => kind === 'edit')).toMatchObject([
    { status: 'completed' },
  ]);
  await expect(
    later.agent.request('session/load', { sessionId: '../x', cwd: set.cwd, mcpServers: [] }),
  ).rejects.toThrow('There is no session');
});

describe('buffers', () => {
  test.each([true, false])(
    'unsaved text is what the model reads and edits, and undo keeps it (the editor saves: %s)',
    async (saves) => {
      const set = await setUp([read('a.txt'), 'Read.', edit('a.txt', 'one', 'two'), 'Edited.'], {
        'a.txt': 'one\r\n',
      });
      const editor = await openEditor(set, { saves });
      editor.buffers.set(join(set.cwd, 'a.txt'), 'one\nunsaved\n');
      const { ask } = await editor.start();
      await ask('Read');
      expect([lastResult(set), set.read('a.txt')]).toEqual([expect.stringContaining('unsaved'), 'one\r\n']);
      await ask('Edit');
      expect([editor.buffers.get(join(set.cwd, 'a.txt')), set.read('a.txt')]).toEqual([
        'two\nunsaved\n',
        'two\r\nunsaved\r\n',
      ]);
      await ask('/undo');
      expect(set.read('a.txt')).toBe('one\r\nunsaved\r\n');
    },
  );

  test("a buffer from before the disk's text, which looks unsaved, does not destroy that text", async () => {
    const set = await setUp([edit('a.txt', 'one', 'two'), 'Edited.'], { 'a.txt': 'one\nnewer\n' });
    const editor = await openEditor(set);
    editor.buffers.set(join(set.cwd, 'a.txt'), 'one\nolder\n');
    await (await editor.start()).ask('Go');
    const copies = globSync(join(set.env.KERF_DATA_DIR, 'undone/*/a.txt'));
    expect(copies.map((copy) => readFileSync(copy, 'utf8'))).toEqual(['one\nnewer\n']);
  });

  test("undo keeps what is typed while an edit waits for an earlier one's approval", async () => {
    const calls = [edit('.env', 'b', 'c'), edit('a.txt', 'one', 'two')].flatMap(({ calls }) => calls);
    const set = await setUp([{ calls }, 'Edited.'], { '.env': 'A=b\n', 'a.txt': 'one\n' });
    async function beforeAnswer() {
      await setTimeout(500);
      editor.buffers.set(join(set.cwd, 'a.txt'), 'one\nunsaved\n');
    }
    const editor = await openEditor(set, { beforeAnswer });
    const { ask } = await editor.start();
    await ask('Go');
    expect(set.read('a.txt')).toBe('two\nunsaved\n');
    await ask('/undo');
    expect(set.read('a.txt')).toBe('one\nunsaved\n');
  });

  test('a whole file written from what a command showed does not replace unsaved text', async () => {
    const set = await setUp(
      [bash('cat a.txt'), callTool('write_file', { path: 'a.txt', content: 'two\n' }), 'No.'],
      { 'a.txt': 'one\n' },
    );
    const editor = await openEditor(set);
    editor.buffers.set(join(set.cwd, 'a.txt'), 'one\nunsaved\n');
    await (await editor.start()).ask('Go');
    expect([lastResult(set), editor.buffers.get(join(set.cwd, 'a.txt'))]).toEqual([
      expect.stringContaining('Read it again'),
      'one\nunsaved\n',
    ]);
  });

  test('a buffer that has not been reloaded does not hide or reverse what a command wrote', async () => {
    const change = bash(`node -e "for (const f of ['a.txt', 'b.txt']) fs.appendFileSync(f, 'shell')"`);
    const set = await setUp(
      [read('a.txt'), change, edit('a.txt', 'one', 'two'), edit('b.txt', 'one', 'two'), 'Done.'],
      { 'a.txt': 'one\n', 'b.txt': 'one\n' },
      true,
    );
    const editor = await openEditor(set);
    editor.buffers.set(join(set.cwd, 'b.txt'), 'one\n');
    await (await editor.start()).ask('Go');
    expect([set.read('a.txt'), set.read('b.txt')]).toEqual(['two\nshell', 'two\nshell']);
  });

  test("a buffer that the user saved does not reverse a later command's change", async () => {
    const change = bash(`node -e "fs.appendFileSync('a.txt', 'shell')"`);
    const set = await setUp([read('a.txt'), 'Read.', change, edit('a.txt', 'one', 'two'), 'Done.'], {
      'a.txt': 'one\n',
    });
    const editor = await openEditor(set);
    const { ask } = await editor.start();
    await ask('Read');
    editor.buffers.set(join(set.cwd, 'a.txt'), 'one\nsaved\n');
    writeFileSync(join(set.cwd, 'a.txt'), 'one\nsaved\n');
    await ask('Go');
    expect(set.read('a.txt')).toBe('two\nsaved\nshell');
  });

  test('an editor that takes no writes keeps its unsaved text, and another encoding keeps its bytes', async () => {
    const latin = (word) => Buffer.from(`Größe für ${word}, déjà vu à côté\n`, 'latin1');
    const set = await setUp([edit('l.txt', 'one', 'two'), edit('a.txt', 'one', 'two'), 'No.'], {
      'a.txt': 'one\n',
      'l.txt': latin('one'),
    });
    const editor = await openEditor(set, { fs: { readTextFile: true, writeTextFile: false } });
    editor.buffers.set(join(set.cwd, 'a.txt'), 'one\nunsaved\n');
    await (await editor.start()).ask('Go');
    expect([lastResult(set), set.read('a.txt')]).toEqual([
      expect.stringContaining('Ask them to save it'),
      'one\n',
    ]);
    expect(readFileSync(join(set.cwd, 'l.txt'))).toEqual(latin('two'));
  });
});

test.each([
  ['allow_once', true],
  ['reject_once', false],
])('an approval is a permission request, and the answer %s counts', async (choose, isSeen) => {
  const set = await setUp([read('.env'), 'Done.'], { '.env': 'NAME=a-private-value\n' });
  const editor = await openEditor(set, { choose });
  await (await editor.start()).ask('Go');
  expect(editor.questions).toMatchObject([
    { toolCall: { toolCallId: editor.of('tool_call')[0].toolCallId, kind: 'read' } },
  ]);
  expect(lastRequest(set).includes('a-private-value')).toBe(isSeen);
});

test('a cancel ends a command or a question, a failure is an error, and broken work does not end as done', async () => {
  const script = [
    bash('echo here; sleep 60'),
    read('.env'),
    { status: 401, message: 'Bad key' },
    edit('a.txt', 'one', 'two'),
    ...Array(5).fill('Done.'),
  ];
  const files = {
    '.env': 'A=b\n',
    'a.txt': 'one\n',
    'package.json': '{"scripts": {"test": "grep one a.txt"}}',
  };
  const editor = await openEditor(await setUp(script, files), { choose: 'never' });
  const { sessionId, ask } = await editor.start();
  for (const isReady of [
    () => JSON.stringify(editor.of('tool_call_update')).includes('\\nhere'),
    () => editor.questions.length > 0,
  ]) {
    const asking = ask('Go');
    await vi.waitUntil(isReady, 30_000);
    await editor.agent.notify('session/cancel', { sessionId });
    expect(await asking).toBe('cancelled');
  }
  await expect(ask('Fail')).rejects.toThrow('Bad key');
  expect(await ask('Break it')).toBe('max_turn_requests');
  expect(editor.of('tool_call').at(-1)).toMatchObject({ title: 'Checks: failed', status: 'failed' });
  expect(editor.said()).toContain('Stuck');
  const calls = editor.of('tool_call').length;
  expect(await ask('/verify')).toBe('end_turn');
  expect(editor.of('tool_call').slice(calls)).toMatchObject([{ title: 'Checks: failed' }]);
  expect(editor.said().match(/Stuck/g)).toHaveLength(1);
});

test('modes, effort, commands, attachments and MCP servers come from and go to the editor', async () => {
  const files = { '.claude/commands/greet.md': 'Greet $ARGUMENTS warmly', 'linked.txt': 'linked text\n' };
  const set = await setUp(
    [
      callTool('write_file', { path: 'no.txt', content: '' }),
      'Change linked.txt.',
      'Hello.',
      callTool('mcp__mine__pid', {}),
      'Seen.',
    ],
    files,
  );
  const editor = await openEditor(set);
  const server = join(import.meta.dirname, '../../../runtime/src/test-support/mcp-server.mjs');
  const { sessionId, ask, modes, configOptions } = await editor.start({
    mcpServers: [{ name: 'mine', command: process.execPath, args: [server], env: [] }],
  });
  expect([modes.availableModes.map(({ id }) => id), configOptions.map(({ category }) => category)]).toEqual([
    ['build', 'plan'],
    ['mode', 'model', 'thought_level'],
  ]);
  await editor.agent.request('session/set_mode', { sessionId, modeId: 'plan' });
  await ask('Plan it');
  expect([existsSync(join(set.cwd, 'no.txt')), editor.said()]).toEqual([
    false,
    expect.stringContaining('/build'),
  ]);
  await ask('/agent build');
  expect(editor.of('current_mode_update').at(-1).currentModeId).toBe('build');
  await expect(editor.agent.request('session/set_mode', { sessionId, modeId: 'other' })).rejects.toThrow(
    'There is no agent',
  );

  const changed = await editor.agent.request('session/set_config_option', {
    sessionId,
    configId: 'effort',
    value: 'high',
  });
  expect(changed.configOptions[2].currentValue).toBe('high');
  expect(editor.of('available_commands_update')[0].availableCommands.map(({ name }) => name)).toContain(
    'greet',
  );
  await ask('/greet Ada');
  expect(lastRequest(set)).toContain('Greet Ada warmly');
  expect(set.server.requests.at(-1).body.reasoning_effort).toBe('high');

  await ask(
    'Look',
    { type: 'image', mimeType: 'image/png', data: PNG },
    { type: 'resource', resource: { uri: 'file:///elsewhere/b.ts#L1:2', text: 'embedded text' } },
    { type: 'resource_link', name: 'linked.txt', uri: pathToFileURL(join(set.cwd, 'linked.txt')).href },
  );
  expect(lastRequest(set)).toMatch(/data:image\/png.*embedded text.*linked text/s);
  expect(lastResult(set)).toMatch(/pid \d+/);
});

test('with no model, the editor is told how to set one, and can go on once it is set', async () => {
  const set = await setUp(['Hello.']);
  const editor = await openEditor({
    ...set,
    env: { ...set.env, ...NO_MODEL, OPENAI_API_KEY: undefined },
    server: undefined,
  });
  await expect(editor.start()).rejects.toMatchObject({
    code: -32000,
    message: expect.stringContaining('OPENAI_API_KEY'),
  });
  writeFiles(set.env.XDG_CONFIG_HOME, {
    'kerf/settings.env': Object.entries({ ...set.server.env, ...noLocalServers(set.server) })
      .map((pair) => pair.join('='))
      .join('\n'),
  });
  await editor.agent.request('authenticate', { methodId: editor.initialized.authMethods[0].id });
  await (await editor.start()).ask('Hi');
  expect(editor.said()).toBe('Hello.');
});

describe("Kerf's own ACP backend passes the backend suite against it", () => {
  async function createBackend() {
    const server = await startModelServer(({ messages }) =>
      messages.at(-1).role === 'tool' ? 'Done.' : edit('a.txt', 'one', 'two'),
    );
    onTestFinished(server.dispose);
    return acpBackend({
      command: process.execPath,
      args: [KERF_PATH, 'acp'],
      env: { ...cleanEnvironment(), ...server.env, ...noLocalServers(server) },
      onPermission: () => true,
    });
  }
  const task = { text: 'Change one to two', before: { 'a.txt': 'one\n' }, after: { 'a.txt': 'two\n' } };
  for (const { name, run } of backendSuite({
    createBackend,
    createWorkspace: () => openLocalWorkspace(temporaryFolder()),
    task,
  }))
    test(name, run);
});

test('a message of over 32 MiB ends the agent, with the reason', async () => {
  const { kerf } = await setUp([]);
  expect(await kerf(['acp'], { input: 'x'.repeat(33 * 2 ** 20) })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('over 32 MiB'),
  });
});
