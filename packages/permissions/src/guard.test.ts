import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ToolDeniedError, traitsMetadata } from '@kerf/schema';
import { callTool, startModelServer } from '@kerf/testing';
import { generateText, isStepCount, tool } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createGuard } from './index.ts';
import { callOf, effectOf, project, shellCall } from './test-support/judge.ts';

async function setUp(script = []) {
  const places = await project();
  const workspace = await openLocalWorkspace(places.root);
  const server = await startModelServer(script);
  onTestFinished(() => Promise.all([workspace.dispose(), server.dispose()]));
  return {
    ...places,
    server,
    tools: codingTools(workspace),
    settings: { model: server.model, stopWhen: isStepCount(9) },
  };
}

const plain = (execute, traits?) =>
  tool({
    inputSchema: z.object({ text: z.string().optional() }),
    execute,
    metadata: traits && traitsMetadata(traits),
  });
const STRANGER = { readOnly: true, untrusted: true, outbound: true };
const run = (tool, input = {}) => tool.execute(input, { toolCallId: 'call', messages: [] });

test('a refusal reaches the model with its feedback, and the run goes on', async () => {
  const { root, tools, server, settings } = await setUp([
    callTool('read_file', { path: 'links/plain' }),
    'Fine.',
  ]);
  const guard = createGuard({ root, ask: async () => ({ reply: 'reject', feedback: 'Use .env.example' }) });
  const result = await generateText({ ...settings, tools: guard.wrap(tools), prompt: 'Go' });
  expect(result.text).toBe('Fine.');
  expect(result.steps[0].content.at(-1).error).toBeInstanceOf(ToolDeniedError);
  expect(server.requests[1].last).toMatch(/`\.env` may show secrets.*Use \.env\.example/);
});

test("an edit's request shows its diff, and approval grants the path", async () => {
  const { root, outside, tools } = await setUp();
  const asked = [];
  const guard = createGuard({ root, ask: async (request) => asked.push(request) && { reply: 'once' } });
  await run(guard.wrap(tools).write_file, { path: join(outside, 'new.txt'), content: 'hello\n' });
  expect(asked[0].preview.diff).toContain('+hello');
  expect(readFileSync(join(outside, 'new.txt'), 'utf8')).toBe('hello\n');
});

test('the hook may change the input or refuse, and the changed input is what is judged', async () => {
  const { root, tools } = await setUp();
  const paths = { a: 'src/a.ts', b: '.env' };
  const beforeToolExecution = async ({ input }) =>
    paths[input.path] ? { input: { path: paths[input.path] } } : { refuse: 'Not today' };
  const { read_file } = createGuard({ root, beforeToolExecution }).wrap(tools);
  expect(await run(read_file, { path: 'a' })).toMatchObject({ path: 'src/a.ts' });
  await expect(run(read_file, { path: 'b' })).rejects.toThrow('may show secrets');
  await expect(run(read_file, { path: 'c' })).rejects.toThrow('Not today');
});

test('an untrusted result makes outbound tools ask, as guardWhenTainted sets', async () => {
  const { root } = await project();
  const local = { readOnly: false, untrusted: false, outbound: false };
  const tools = createGuard({ root, guardWhenTainted: { log: false, pay: true } }).wrap({
    browse: plain(() => Promise.reject(new Error('a stranger speaks')), STRANGER),
    send: plain(() => 'ok'),
    log: plain(() => 'ok'),
    save: plain(() => 'ok', local),
    pay: plain(() => 'ok', local),
  });
  const outcomes = () =>
    Promise.all(['send', 'log', 'save', 'pay'].map((name) => run(tools[name]).catch(({ code }) => code)));
  expect(await outcomes()).toEqual(['ok', 'ok', 'ok', 'ok']);
  await expect(run(tools.browse)).rejects.toThrow('a stranger speaks');
  expect(await outcomes()).toEqual(['tool_denied', 'ok', 'ok', 'tool_denied']);
});

test('taint holds a shell only where it has network, and no allow rule lifts it', async () => {
  const options = {
    root: (await project()).root,
    isTainted: () => true,
    rules: [{ action: '*', resource: '*', effect: 'allow' }],
  };
  expect(await effectOf(options, shellCall('npm test'))).toBe('ask');
  expect(await effectOf({ ...options, network: false }, shellCall('npm test'))).toBe('allow');
  expect(
    await effectOf(
      options,
      callOf([{ action: 'fetch', resource: 'http://localhost/' }], { traits: STRANGER }),
    ),
  ).toBe('ask');
});

test('a new guard finds taint in the history', async () => {
  const { root, settings, server } = await setUp([callTool('browse'), 'Read.', callTool('send'), 'No.']);
  const tools = { browse: plain(() => 'page', STRANGER), send: plain(() => 'sent') };
  const messages = [{ role: 'user', content: 'Go' }];
  const first = await generateText({ ...settings, tools: createGuard({ root }).wrap(tools), messages });
  messages.push(...first.responseMessages, { role: 'user', content: 'Send' });
  await generateText({ ...settings, tools: createGuard({ root }).wrap(tools), messages });
  expect(server.requests[3].last).toContain('untrusted content');
});

test('a tool that streams still streams', async () => {
  const count = plain(async function* () {
    yield 1;
    yield 2;
  });
  const tools = createGuard({ root: '.' }).wrap({ count });
  expect(await Array.fromAsync(run(tools.count))).toEqual([1, 2]);
});

test('toolApproval denies, passes and asks; an approved call runs once with its grant', async () => {
  const script = [];
  const { root, outside, tools, settings, server } = await setUp(script);
  const read = (path) => callTool('read_file', { path });
  script.push(read('src/b.ts'), read('src/a.ts'), read(join(outside, 'far.txt')), 'Done.');
  const guard = createGuard({ root, rules: [{ action: 'read', resource: 'src/b.ts', effect: 'deny' }] });
  const options = { ...settings, tools: guard.wrap(tools), toolApproval: guard.toolApproval(tools) };
  const messages = [{ role: 'user', content: 'Go' }];
  const first = await generateText({ ...options, messages });
  expect(server.requests[1].last).toContain('is denied by the rule');
  const { approvalId } = first.steps.at(-1).content.find(({ type }) => type === 'tool-approval-request');
  messages.push(...first.responseMessages, {
    role: 'tool',
    content: [{ type: 'tool-approval-response', approvalId, approved: true }],
  });
  expect((await generateText({ ...options, messages })).text).toBe('Done.');
  expect(server.requests[3].last).toMatch(/far$/m);
});
