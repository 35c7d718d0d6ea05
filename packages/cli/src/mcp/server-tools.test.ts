import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { callTool, writeFiles } from '@kerf/testing';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const FILESYSTEM = {
  command: process.execPath,
  args: [
    join(import.meta.dirname, '../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js'),
    '.',
  ],
  startTimeoutMs: 50_000,
};

const configure = (env, settings) =>
  writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify(settings) });

/** A server with one tool, which tells the header that it was sent. */
async function httpServer() {
  let token: string | undefined;
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'notes', version: '1' });
    const hints = { annotations: { readOnlyHint: true, openWorldHint: false } };
    server.registerTool('notes.get', hints, () => ({ content: [{ type: 'text', text: `sent ${token}` }] }));
    return server;
  });
  const http = createServer(async (request, response) => {
    const { method, headers } = request;
    token = headers.authorization;
    const body = method === 'POST' ? await buffer(request) : undefined;
    const reply = await handler.fetch(new Request('http://localhost/mcp', { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void http.close());
  return `http://127.0.0.1:${http.address().port}/mcp`;
}

test("the reference filesystem server's tools work, and go through the rules", async () => {
  const read = (path) => callTool('mcp__files__read_text_file', { path });
  const script = [
    read('a.txt'),
    read('none'),
    read('.env'),
    callTool('mcp__files__write_file', { path: 'b.txt', content: '' }),
    'Done.',
  ];
  const { kerf, env, server, cwd } = await setUp(script, { 'a.txt': 'one', '.env': 'KEY=hidden' });
  configure(env, {
    mcpServers: { files: FILESYSTEM },
    permissions: [{ action: 'mcp__files__write_*', resource: '*', effect: 'deny' }],
    guardWhenTainted: { mcp__files__read_text_file: false },
  });
  const { exitCode, stderr } = await kerf(['run', 'Read']);
  expect(exitCode, stderr).toBe(0);
  const results = server.requests.slice(1).map(({ last }) => last);
  expect(results).toEqual([
    'one',
    ...['ENOENT', 'may show secrets', 'is denied'].map((text) => expect.stringContaining(text)),
  ]);
  expect(existsSync(join(cwd, 'b.txt'))).toBe(false);
  expect(stderr).toContain('✓ Read Text File (mcp__files__read_text_file) a.txt\n');
});

test('a server over HTTP gets its headers, and its result taints the session', async () => {
  const get = callTool('mcp__notes__notes_get');
  const { kerf, env, server } = await setUp([get, get, callTool('bash', { command: 'touch x' }), 'Done.']);
  const headers = { Authorization: `Bearer \${NOTES_PASS}` };
  configure(env, { mcpServers: { notes: { url: `\${NOTES_URL}`, headers, startTimeoutMs: 50_000 } } });
  await kerf(['run', '--sandbox', 'local', 'Read'], {
    env: { NOTES_PASS: 'abc', NOTES_URL: await httpServer() },
  });
  const held = expect.stringContaining('untrusted content');
  expect(server.requests.slice(1).map(({ last }) => last)).toEqual(['sent Bearer abc', held, held]);
});

test('an image that is too large for a model is left out', async () => {
  const script = [callTool('mcp__files__read_media_file', { path: 'a.png' }), 'Done.'];
  const { kerf, env, server } = await setUp(script, { 'a.png': 'x'.repeat(5 * 1024 * 1024 + 1) });
  configure(env, { mcpServers: { files: FILESYSTEM } });
  await kerf(['run', 'Look']);
  expect(server.requests[1].last).toContain('more than 5 MiB');
});

test('servers that are slow, dead or missing give warnings, and the run goes on', async () => {
  const { kerf, env } = await setUp(['Done.']);
  const mcpServers = {
    // Its child outlasts the test, unless Kerf ends that too.
    slow: { command: 'sh', args: ['-c', 'sleep 300; true'], startTimeoutMs: 100 },
    dead: { command: 'sh', args: ['-c', 'read line; echo no tea >&2; exit 1'] },
    missing: { command: 'no-such-server' },
    unset: { command: 'sh', env: { KEY: `\${NOT_SET}` } },
    off: { command: 'no-such-server', disabled: true },
  };
  configure(env, { mcpServers });
  const { exitCode, stderr } = await kerf(['run', 'Go']);
  expect(exitCode).toBe(0);
  for (const warning of [
    /slow did not answer/,
    /dead failed.*no tea/,
    /missing failed.*not found/,
    /unset failed.*NOT_SET/,
  ])
    expect(stderr).toMatch(warning);
  expect(stderr).not.toContain('server off');
});

test("a repository's servers start only once it is trusted", async () => {
  const settings = { mcpServers: { own: { command: 'touch', args: ['started'] } } };
  const { kerf, cwd } = await setUp(['Done.', 'Done.'], { '.kerf/settings.json': JSON.stringify(settings) });
  await kerf(['run', 'Go']);
  expect(existsSync(join(cwd, 'started'))).toBe(false);
  await kerf(['run', '--trust', 'Go']);
  expect(existsSync(join(cwd, 'started'))).toBe(true);
});
