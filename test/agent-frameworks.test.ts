import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { insightTools } from '@kerf/insight';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { callTool, startModelServer, temporaryProject } from '@kerf/testing';
import { webTools } from '@kerf/tool-web';
import { generateText, isStepCount, streamText, ToolLoopAgent } from 'ai';
import { expect, test, vi } from 'vitest';

const prompt = 'Tidy the cart';
const stopWhen = isStepCount(10);

const FRAMEWORKS = {
  generateText: async (model, tools) => (await generateText({ model, tools, prompt, stopWhen })).text,
  streamText: (model, tools) => streamText({ model, tools, prompt, stopWhen }).text,
  ToolLoopAgent: async (model, tools) =>
    (await new ToolLoopAgent({ model, tools, stopWhen }).generate({ prompt })).text,
  async Mastra(model, tools) {
    vi.stubEnv('MASTRA_TELEMETRY_DISABLED', '1').stubEnv('MASTRA_OFFLINE', '1');
    const { Agent } = await import('@mastra/core/agent');
    const agent = new Agent({ id: 'coder', name: 'Coder', instructions: 'You write code.', model, tools });
    return (await agent.generate(prompt, { maxSteps: 10 })).text;
  },
};

test.each(Object.keys(FRAMEWORKS))('the tools work unchanged in %s', async (name) => {
  const root = await temporaryProject({ 'cart.js': 'export const total = 1;\nconsole.log(total);\n' });
  await using workspace = await openLocalWorkspace(root);
  await using server = await startModelServer([
    callTool('read_file', { path: 'cart.js' }),
    callTool('edit_file', { path: 'cart.js', oldString: 'absent', newString: 'x' }),
    callTool('edit_file', { path: 'cart.js', oldString: '= 1', newString: '= 42' }),
    callTool('rename_symbol', { name: 'total', newName: 'sum' }),
    callTool('bash', { command: 'cat cart.js' }),
    callTool('web_fetch', { url: 'not a url' }),
    callTool('grep', { pattern: 'console' }),
    'Tidied.',
  ]);
  const tools = { ...codingTools(workspace), ...insightTools(workspace), ...webTools() };

  expect(await FRAMEWORKS[name](server.model, tools)).toBe('Tidied.');

  const after = 'export const sum = 42;\nconsole.log(sum);\n';
  expect(readFileSync(join(root, 'cart.js'), 'utf8')).toBe(after);
  expect(server.requests[0].toolNames).toEqual(Object.keys(tools));
  // The model reads each tool's own text, not its JSON, and a mistake is a result that it can act on.
  const [, read, missed, , , ran, fetched, found] = server.requests.map(({ last }) => last);
  expect(read).toMatch(/total = 1;\n/);
  expect(missed).toContain('oldString');
  expect(ran).toContain(after.trim());
  expect(fetched).toMatch(/url/i);
  expect(found).toMatch(/^cart\.js\W+2\W+console/);
});
