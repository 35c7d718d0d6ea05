import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import { tool } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { connectMcpServers, serveMcpTools } from './index.ts';

const OWN = {
  command: process.execPath,
  args: [join(import.meta.dirname, 'test-support/plain-tools.mjs')],
  startTimeoutMs: 50_000,
};

test('plain AI SDK tools are served, and used through the client', async () => {
  await using workspace = await openLocalWorkspace(temporaryFolder());
  await using servers = await connectMcpServers({ own: OWN }, { workspace });
  const call = (name, input) => servers.tools[`mcp__own__${name}`].execute(input, {});
  expect((await call('add', { a: 2 })).structuredContent).toEqual({ sum: 3 });
  await expect(call('add', { a: 'two' })).rejects.toThrow('Invalid input for add: a:');
  expect((await call('count', {})).content).toEqual([{ type: 'text', text: 'two' }]);
  expect((await call('nothing', {})).content).toEqual([{ type: 'text', text: 'null' }]);
});

test('an entry that cannot be started gives a warning that says why', async () => {
  const warnings = [];
  const log = { warn: (message) => warnings.push(message), debug() {} };
  await using servers = await connectMcpServers({ own: OWN, empty: {} }, { log });
  expect([servers.tools, warnings.sort()]).toEqual([
    {},
    [expect.stringMatching(/empty.*"command" or "url"/), expect.stringMatching(/own.*needs a workspace/)],
  ]);
});

test.each([{}, { execute: () => 1, needsApproval: true }])('a tool with %o is not served', async (rest) => {
  const tools = { odd: tool({ inputSchema: z.object({}), ...rest }) };
  await expect(serveMcpTools(tools, { name: 'a', version: '1' })).rejects.toMatchObject({ code: 'config' });
});

/** Connects to a server over HTTP whose tools and prompt answer with as many characters as they are asked for. */
async function connectOverHttp(type, tools) {
  const server = createServer(async (request, response) => {
    const { id, method, params } = request.method === 'POST' ? await json(request) : {};
    if (id === undefined) return response.writeHead(method ? 202 : 405).end();
    const content = { type: 'text', text: 'x'.repeat(params?.arguments?.chars ?? 0) };
    const result = {
      initialize: {
        protocolVersion: '2025-06-18',
        capabilities: { tools: {}, prompts: {} },
        serverInfo: { name: 'a', version: '1' },
      },
      'tools/list': { tools: tools.map((each) => ({ inputSchema: { type: 'object' }, ...each })) },
      'tools/call': { content: [content] },
      'prompts/list': { prompts: [{ name: 'p', arguments: [{ name: 'chars' }] }] },
      'prompts/get': { messages: [{ role: 'user', content }] },
    }[method];
    const body = JSON.stringify({
      jsonrpc: '2.0',
      id,
      ...(result ? { result } : { error: { code: -32_601, message: 'No' } }),
    });
    response
      .writeHead(200, { 'content-type': type })
      .end(type === 'application/json' ? body : `data: ${body}\n\n`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const warnings = [];
  const log = { warn: (message) => warnings.push(message), debug() {} };
  const servers = await connectMcpServers(
    { a: { url: `http://127.0.0.1:${server.address().port}` } },
    { log },
  );
  onTestFinished(async () => {
    await servers.dispose();
    server.close().closeAllConnections();
  });
  return { servers, warnings };
}

test.each(['application/json', 'text/event-stream'])(
  'a message of over 16 MiB in %s fails its call, and the next works',
  async (type) => {
    const { servers, warnings } = await connectOverHttp(type, [{ name: 'say' }]);
    const say = (chars) => servers.tools.mcp__a__say.execute({ chars }, {});
    await expect(say(17 * 2 ** 20)).rejects.toThrow();
    expect(warnings[0]).toContain('over 16 MiB');
    expect((await say(2)).content).toEqual([{ type: 'text', text: 'xx' }]);
  },
);

test('a definition, a prompt and a list of tools that are too large are each named', async () => {
  const { servers, warnings } = await connectOverHttp('application/json', [
    { name: 'fine' },
    { name: 'long', description: 'x'.repeat(2 ** 17) },
  ]);
  expect([Object.keys(servers.tools), warnings]).toEqual([
    ['mcp__a__fine'],
    [expect.stringMatching(/long.*128 Ki/)],
  ]);
  await expect(servers.expandPrompt(`/mcp__a__p ${2 ** 22 + 1}`)).rejects.toThrow('over 4 Mi');
  const many = await connectOverHttp('application/json', Array(5001).fill({ name: 'a' }));
  expect([many.servers.tools, many.warnings]).toEqual([{}, [expect.stringContaining('5001 tools')]]);
});
