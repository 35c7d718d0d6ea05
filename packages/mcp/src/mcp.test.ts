import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import { tool } from 'ai';
import { expect, test } from 'vitest';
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
