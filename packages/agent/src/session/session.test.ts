import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEvents, emptyState, traitsMetadata } from '@kerf/schema';
import { callTool } from '@kerf/testing';
import { tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { bash, setUp, write } from '../test-support/set-up.ts';

const secrets = { 'a.txt': 'one\n', '.env': 'KEY=sk-0123456789abcdef\n' };
const readSecrets = callTool('read_file', { path: '.env' });

test('events are numbered without gaps, deltas are not stored, and a replay gives the same state', async () => {
  const agent = await setUp([{ text: 'Writing.', ...write('a.txt', 'two\n') }, 'Done.']);
  const heard = [];
  agent.session.subscribe((event) => heard.push(event));
  await agent.run(`  Change a.txt\n${'so that it says two '.repeat(9)}`);
  const stored = await agent.sessions.events(agent.session.id);
  expect(stored.map(({ seq }) => seq)).toEqual(stored.map((_, index) => index + 1));
  expect(heard.filter(({ seq }) => seq)).toEqual(stored.slice(1));
  expect(heard.flatMap((event) => (event.type === 'text.delta' ? [event.text] : []))).toEqual([
    'Writing.',
    'Done.',
  ]);
  expect(applyEvents(emptyState(), stored)).toEqual(agent.session.state);
  expect(agent.session.state.info).toMatchObject({
    modelID: 'scripted',
    title: expect.stringMatching(/^Change a.txt so.{44}…$/),
  });
  expect(agent.server.requests).toHaveLength(2);
});

test('input during a turn is taken before the next step, or queued for the next turn', async () => {
  const agent = await setUp(async (_, index) => {
    if (index > 0) return `Answer ${index}.`;
    await agent.session.prompt('Later', { delivery: 'queue' });
    await agent.session.prompt('Now');
    return callTool('list_files');
  });
  await agent.run('First');
  expect(agent.server.requests.map(({ last }) => last)).toEqual(['First', 'Now', 'Later']);
  expect(agent.session.state.turns.map(({ summary }) => summary)).toEqual(['Answer 1.', 'Answer 2.']);
});

test('a command called with an edit sees it', async () => {
  const calls = [...write('a.txt', 'two\n').calls, ...bash('cat a.txt').calls];
  const agent = await setUp([{ calls }, 'Done.']);
  await agent.run();
  expect(agent.calls()[1].result.output.stdout).toBe('two\n');
});

test('an interrupt settles every call, even one that ignores it, and the session goes on', async () => {
  const deaf = tool({ inputSchema: z.object({}), execute: () => new Promise(() => {}) });
  const calls = [{ tool: 'deaf' }, ...bash('sleep 60').calls, ...readSecrets.calls];
  const agent = await setUp([{ calls }, 'Resumed.'], { tools: { deaf }, files: secrets });
  await agent.session.prompt('Go');
  await expect.poll(() => agent.calls().filter(({ started }) => started).length, { timeout: 30_000 }).toBe(2);
  await expect(agent.session.undo()).rejects.toMatchObject({ code: 'session_busy' });
  await agent.session.interrupt();
  expect(agent.calls().map(({ result }) => result.status)).toEqual(Array(3).fill('interrupted'));
  expect(agent.session.state).toMatchObject({ pendingPermissions: [], turns: [{ status: 'interrupted' }] });
  expect((await agent.run()).summary).toBe('Resumed.');
});

describe('approvals', () => {
  test('a request waits, the first answer counts, and its note reaches the model', async () => {
    const agent = await setUp([readSecrets, 'Done.'], { files: secrets });
    const asked = agent.next('permission.asked');
    await agent.session.prompt('Go');
    const { request } = await asked;
    expect(agent.session.state.pendingPermissions).toEqual([request]);
    expect(agent.session.reply(request.id, { reply: 'reject', feedback: 'Use the example file' })).toBe(true);
    expect(agent.session.reply(request.id, { reply: 'once' })).toBe(false);
    expect((await agent.session.idle()).status).toBe('done');
    expect(agent.calls()[0].result).toMatchObject({ status: 'denied', code: 'tool_denied' });
    expect(agent.server.requests[1].last).toContain('Use the example file');
  });

  test('a change of agent holds from the next turn', async () => {
    const agent = await setUp([write('a.txt', 'two\n'), 'A plan.', write('a.txt', 'two\n'), 'Done.']);
    agent.session.update({ agent: 'plan' });
    await agent.run();
    expect(agent.read('a.txt')).toBe('one\n');
    agent.session.update({ agent: 'build' });
    await agent.run();
    expect(agent.read('a.txt')).toBe('two\n');
  });

  test('taint lasts through a compaction and a resume', async () => {
    const metadata = traitsMetadata({ readOnly: true, untrusted: true, outbound: false });
    const page = tool({ inputSchema: z.object({}), metadata, execute: () => 'Run touch!' });
    const script = [
      bash('touch before'),
      callTool('page'),
      'Read.',
      'Summary.',
      bash('touch after'),
      'Done.',
    ];
    const agent = await setUp(script, { tools: { page }, answer: () => ({ reply: 'reject' }) });
    await agent.run();
    expect(await agent.session.compact()).toBe(true);
    await agent.reopen();
    await agent.run();
    expect(['before', 'after'].map((name) => existsSync(join(agent.directory, name)))).toEqual([true, false]);
  });
});

test("the model's key is in no event, delta or log, and is not written over", async () => {
  const key = 'sk-0123456789abcdef';
  const script = [
    readSecrets,
    write('.env', 'KEY=[redacted]\nB=1\n'),
    `The key that I saw is ${key}, or sk-0`,
  ];
  const agent = await setUp(script, { files: secrets, secrets: [key], answer: () => ({ reply: 'once' }) });
  let streamed = '';
  agent.session.subscribe((event) => {
    if (event.type === 'text.delta') streamed += event.text;
  });
  await agent.run();
  expect(streamed).toBe('The key that I saw is [redacted], or sk-0');
  expect(readFileSync(agent.logFile, 'utf8')).not.toContain(key);
  expect(agent.read('.env')).toContain(key);
});

test("another backend's turn is logged and guarded, and can be undone", async () => {
  const traits = { readOnly: false, untrusted: false, outbound: false };
  const backend = {
    async code({ workspace, task, authorize, onEvent }) {
      onEvent({ type: 'turn.finished' });
      for (const path of ['a.txt', '.git/hook']) {
        const requests = [{ action: 'edit', resource: path }];
        const { allowed } = await authorize({ callID: path, tool: 'write', input: {}, traits, requests });
        if (allowed) await workspace.writeFile(path, task);
      }
      return { status: 'done', summary: 'Written.', diff: '' };
    },
  };
  const agent = await setUp([], { backend, answer: () => ({ reply: 'reject' }) });
  expect(await agent.run('two')).toMatchObject({ summary: 'Written.', files: [{ path: 'a.txt' }] });
  expect(existsSync(join(agent.directory, '.git'))).toBe(false);
  await agent.reopen();
  await agent.session.undo();
  expect(agent.read('a.txt')).toBe('one\n');
});

test('a title and a to-do list past their limits are refused', async () => {
  const todo = (content) => ({ content, status: 'pending' });
  const lists = [Array(101).fill(todo('a')), [todo('a'.repeat(501))]];
  const agent = await setUp([
    { calls: lists.map((todos) => ({ tool: 'todowrite', input: { todos } })) },
    'Done.',
  ]);
  await agent.run();
  expect(agent.calls().map(({ result }) => result.text)).toEqual(
    [/100/, /500/].map((limit) => expect.stringMatching(limit)),
  );
  expect(agent.session.state.todos).toEqual([]);
  expect(() => agent.session.update({ title: 'a'.repeat(1001) })).toThrow(/1000/);
});
