import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { callTool } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const tool = (name) => ({ name, inputSchema: { type: 'object' } });
const text = (words) => ({ result: { content: [{ type: 'text', text: words }] } });

/** A server of the 2025 protocol, written by hand so that it can say what the SDK's own never would. */
async function serverWith(answer) {
  const state = { sessions: new Set(), begun: 0 };
  const http = createServer(async (request, response) => {
    let session = request.headers['mcp-session-id'];
    if (request.method === 'DELETE') return response.end(String(state.sessions.delete(session)));
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    const serverInfo = { name: 'notes', version: '1' };
    let reply = { result: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo } };
    if (method === 'initialize') {
      session = `s${++state.begun}`;
      state.sessions.add(session);
    } else if (!state.sessions.has(session)) return response.writeHead(session ? 404 : 400).end();
    else if (id === undefined) return response.writeHead(202).end();
    else reply = answer(method, params ?? {}, state);
    response.writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': session });
    response.end(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
  });
  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void http.close());
  return { state, url: `http://127.0.0.1:${http.address().port}/mcp` };
}

async function runWith(answer, script) {
  const { url, state } = await serverWith(answer);
  const settings = { mcpServers: { n: { url, startTimeoutMs: 50_000 } } };
  const { kerf, server } = await setUp([...script, 'Done.'], {
    '.kerf/settings.json': JSON.stringify(settings),
  });
  const { stderr } = await kerf(['run', '--trust', '--yes', 'Go']);
  const names = server.requests[0].toolNames.filter((name) => name.startsWith('mcp__'));
  return { state, stderr, names, results: server.requests.slice(1).map(({ last }) => last) };
}

test('every page of tools is read, past an empty one', async () => {
  const pages = {
    undefined: { tools: [tool('a')], nextCursor: 'two' },
    two: { tools: [], nextCursor: '' },
    '': { tools: [tool('b')] },
  };
  const { names } = await runWith((_, { cursor }) => ({ result: pages[cursor] }), []);
  expect(names).toEqual(['mcp__n__a', 'mcp__n__b']);
});

test('a list that never ends gives a warning', async () => {
  const { names, stderr } = await runWith(
    (_, { cursor = '' }) => ({ result: { tools: [tool(`a${cursor}`)], nextCursor: `${cursor}x` } }),
    [],
  );
  expect([names, stderr]).toEqual([[], expect.stringMatching(/server n failed.*64/)]);
});

test('the model is told of each error and each empty reply', async () => {
  const replies = {
    none: [{ result: { content: [] } }, 'no output'],
    blank: [text(''), 'no output'],
    structured: [{ result: { ...text('').result, structuredContent: { count: 3 } } }, '{"count":3}'],
    mute: [{ result: { ...text('').result, isError: true } }, 'failed, and gave no reason'],
    refused: [{ error: { code: -32602, message: 'no such note' } }, 'no such note'],
  };
  const names = Object.keys(replies);
  const { results } = await runWith(
    (method, { name }) =>
      method === 'tools/list' ? { result: { tools: names.map(tool) } } : replies[name][0],
    names.map((name) => callTool(`mcp__n__${name}`)),
  );
  expect(results).toEqual(Object.values(replies).map(([, told]) => expect.stringContaining(told)));
});

test('a session that the server forgot is begun anew, and the last is ended', async () => {
  const get = callTool('mcp__n__get');
  const { results, state } = await runWith(
    (method, _, { sessions, begun }) => {
      if (method === 'tools/list') return { result: { tools: [tool('get')] } };
      if (begun === 1) sessions.clear();
      return text(`in session ${begun}`);
    },
    [get, { calls: [...get.calls, ...get.calls] }],
  );
  expect(results).toEqual(['in session 1', 'in session 2']);
  expect(state).toEqual({ begun: 2, sessions: new Set() });
});

/** Its server would hold up the first start for longer than a test may take. */
async function withSilentServer(script = []) {
  const args = ['-c', 'test -e started && exit; touch started; sleep 600'];
  const settings = { mcpServers: { silent: { command: 'sh', args, startTimeoutMs: 600_000 } } };
  const context = await setUp(script, {
    '.kerf/settings.json': JSON.stringify(settings),
    't.jsonl': '{"task":"Go"}',
  });
  const started = () =>
    expect.poll(() => existsSync(join(context.cwd, 'started')), { timeout: 40_000 }).toBe(true);
  return { ...context, started };
}

test.each([
  ['run Go', { type: 'result', status: 'interrupted' }],
  ['batch t.jsonl --sandbox local', { type: 'summary', unfinished: 1 }],
])('one Ctrl-C ends kerf %s while a server starts', async (line, last) => {
  const { kerf, started } = await withSilentServer();
  const running = kerf([...line.split(' '), '--trust', '--json']);
  await started();
  running.kill('SIGINT');
  const { exitCode, stdout } = await running;
  expect([exitCode, jsonLines(stdout).at(-1)]).toMatchObject([130, last]);
});

test.skipIf(!hasTmux)(
  'in a conversation, Esc gives up the start, and the next message tries again',
  async () => {
    const context = await withSilentServer(['Hello there.']);
    const { sees, send, press } = inTerminal(['--trust'], context);
    await sees('>');
    send('one');
    await context.started();
    press('Escape');
    await sees('Interrupted');
    send('two');
    await sees(/server silent failed[\s\S]*Hello there/);
  },
);
