import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { backendSuite } from '@kerf/backend-contract/testing';
import { createGuard } from '@kerf/permissions';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ConfigError } from '@kerf/schema';
import { hasBubblewrap, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { acpBackend } from './index.ts';

const AGENT = { command: process.execPath, args: [join(import.meta.dirname, 'test-support/agent.mjs')] };

async function play(
  moves,
  { options = {}, files = {}, guard = undefined, confine = false, ...request } = {},
) {
  const root = await temporaryProject({ 'a.txt': 'one\n', ...files });
  await using workspace = await openLocalWorkspace(root, { confine });
  const events = [];
  const authorize = guard && createGuard({ root, ...guard }).authorize;
  const onEvent = (event) => events.push(event);
  const result = await acpBackend({ ...AGENT, ...options }).code({
    workspace,
    task: JSON.stringify(moves),
    authorize,
    onEvent,
    ...request,
  });
  const statuses = events.filter(({ type }) => type === 'tool.finished').map(({ result }) => result.status);
  return {
    ...result,
    root,
    events,
    statuses,
    results: result.status === 'done' && JSON.parse(result.summary),
  };
}

describe('the backend suite', () => {
  const cases = backendSuite({
    createBackend: () => acpBackend({ ...AGENT, onPermission: () => true }),
    createWorkspace: () => openLocalWorkspace(temporaryFolder()),
    task: {
      text: '[["edit", "a.txt", "two\\n"]]',
      before: { 'a.txt': 'one\n' },
      after: { 'a.txt': 'two\n' },
    },
  });
  for (const { name, run } of cases) test(name, run);
});

test('permission is refused by default', async () => {
  expect(await play([['edit', 'a.txt', 'two\n']])).toMatchObject({
    results: [false],
    statuses: ['denied'],
    diff: '',
  });
});

test('an agent that stops in silence at a refusal is stuck', async () => {
  const { status, summary } = await play([
    ['edit', 'a.txt', 'two\n'],
    ['stop', 'end_turn'],
  ]);
  expect([status, summary]).toEqual(['stuck', expect.stringContaining('refused call')]);
});

test("the diff holds what the agent wrote by itself, and the agent's plan is reported", async () => {
  const entries = [{ content: 'Write', status: 'pending', priority: 'high' }];
  const { diff, events } = await play([
    ['update', { sessionUpdate: 'plan', entries }],
    ['writeItself', 'b.txt', 'new\n'],
  ]);
  expect(diff).toContain('+new');
  expect(events[0]).toEqual({ type: 'todos.updated', todos: [{ content: 'Write', status: 'pending' }] });
});

test('files are served by line, keep their encoding, and stay inside the root', async () => {
  const far = join(temporaryFolder(), 'far.txt');
  const files = { 'wide.txt': Buffer.from('\uFEFFä\r\nb\r\nc\r\n', 'utf16le') };
  const moves = [
    ['read', 'wide.txt', { line: 2, limit: 1 }],
    ['write', 'wide.txt', 'ö\r\n'],
    ['read', 'none'],
    ['write', far, 'x'],
  ];
  const { results, root } = await play(moves, { files });
  expect(results).toEqual([
    'b\r\n',
    {},
    expect.stringContaining('not found'),
    expect.stringContaining('outside the workspace'),
  ]);
  expect(readFileSync(join(root, 'wide.txt'), 'utf16le')).toBe('\uFEFFö\r\n');
  expect(existsSync(far)).toBe(false);
});

test('terminals give output and exit codes, cut between characters, and end with the task', async () => {
  const { results, root } = await play([
    ['run', { command: 'echo $A; exit 4', env: [{ name: 'A', value: 'b' }] }],
    ['run', { command: 'printf', args: ['%s', 'a$A€€'], outputByteLimit: 4 }],
    ['start', { command: 'echo $$ > pid; exec sleep 600' }],
    ['run', { command: 'until test -s pid; do sleep 0.02; done' }],
    ['pid'],
  ]);
  expect(results[0]).toEqual({ output: 'b\n', truncated: false, exitStatus: { exitCode: 4 } });
  expect(results[1]).toMatchObject({ output: '€', truncated: true });
  for (const pid of [results[4], Number(readFileSync(join(root, 'pid')))])
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test.skipIf(!hasBubblewrap())(
  'a confined terminal may make a repository, and hears of its hook',
  async () => {
    const command = 'mkdir .git; sleep 0.3; git init -q; touch .git/hooks/pre-commit';
    const { results, root } = await play([['run', { command }]], {
      confine: true,
      options: { unconfined: true },
    });
    expect(results[0].output).toMatch(
      /^\n\[Confined commands may not .*pre-commit, so it was moved to \S+\]\n$/,
    );
    expect(['config', 'hooks/pre-commit'].map((name) => existsSync(`${root}/.git/${name}`))).toEqual([
      true,
      false,
    ]);
  },
);

test('long output is cut: the end of a terminal and the start of a result are kept', async () => {
  const content = [{ type: 'content', content: { type: 'text', text: 'x'.repeat(70_000) } }];
  const { summary, events } = await play([
    [
      'update',
      { sessionUpdate: 'tool_call', toolCallId: 'long', title: 'Long', status: 'completed', content },
    ],
    ['run', { command: 'head -c 2000000 /dev/zero | tr "\\0" a; printf end' }],
  ]);
  const [, { output, truncated }] = JSON.parse(summary);
  expect([output.length, output.slice(-4), truncated]).toEqual([1024 * 1024, 'aend', true]);
  expect(events.find(({ type }) => type === 'tool.finished').result.text).toHaveLength(65_536);
});

test('rules judge its reads, writes, commands and permission requests', async () => {
  const moves = [
    ['read', '.env'],
    ['write', 'a.txt', 'two\n'],
    ['run', { command: 'rm', args: ['-rf', 'a.txt'] }],
    ['ask', { kind: 'execute', rawInput: { command: 'sudo ls' } }],
    ['ask', { toolCallId: 'other', kind: 'execute', rawInput: { command: 'ls' } }],
  ];
  const guard = { rules: [{ action: 'edit', resource: 'a.txt', effect: 'deny' }] };
  const { results, diff } = await play(moves, { guard, files: { '.env': 'KEY=1' } });
  const denied = expect.stringContaining('Permission denied');
  expect(results).toEqual([denied, denied, denied, 'reject_once', 'allow_once']);
  expect(diff).toBe('');
});

test('an approved edit asks once, and an agent may use an id again', async () => {
  const asked = [];
  const guard = {
    rules: [{ action: 'edit', resource: '*', effect: 'ask' }],
    ask: async ({ requests }) => asked.push(requests[0].resource) && { reply: 'once' },
  };
  const { statuses } = await play(
    [
      ['edit', 'a.txt', 'two\n'],
      ['edit', 'b.txt', 'new\n'],
    ],
    { guard },
  );
  expect(asked).toEqual(['a.txt', 'b.txt']);
  expect(statuses).toEqual(['ok', 'ok']);
});

test.each([
  [{ maxSteps: 1 }, '1 step '],
  [{ maxTokens: 100 }, '100 tokens'],
])('a budget of %o stops it before the next write', async (budget, reason) => {
  const usage = ['update', { sessionUpdate: 'usage_update', used: 150, size: 1000 }];
  const { status, summary, diff } = await play(
    [['write', 'b.txt', 'b\n'], usage, ['write', 'c.txt', 'c\n'], ['hang']],
    { budget },
  );
  expect([status, summary]).toEqual(['stuck', expect.stringContaining(reason)]);
  expect(diff.match(/^\+\w/gm)).toEqual(['+b']);
});

test('an abort ends an agent that ignores it', async () => {
  const stop = new AbortController();
  const onEvent = () => stop.abort(new Error('enough'));
  await expect(play([['read', 'a.txt'], ['hang']], { signal: stop.signal, onEvent })).rejects.toThrow(
    'enough',
  );
});

test('a reply or a message that never ends fails the task, and names the limit', async () => {
  await expect(play([['ramble']])).rejects.toThrow('passed 4194304 characters');
  await expect(play([], { options: { command: 'cat', args: ['/dev/zero'] } })).rejects.toThrow(
    /too much.*33554432/,
  );
});

test('an agent that refuses is stuck, and one that breaks says why', async () => {
  expect(await play([['stop', 'refusal']])).toMatchObject({
    status: 'stuck',
    summary: 'The agent refused the task.',
  });
  await expect(play([['crash']])).rejects.toThrow(/exited with code 3.*out of tea/);
  await expect(play([], { options: { command: 'no-such-agent' } })).rejects.toThrow(
    'no-such-agent was not found',
  );
  await expect(
    play([], { options: { command: 'sleep', args: ['600'], startTimeoutMs: 50 } }),
  ).rejects.toThrow('opened no session');
  expect(() => acpBackend({ command: '' })).toThrow(ConfigError);
});
