// A server on stdio, written by hand so that it starts quickly. Its argument is JSON: { tools, waitFor, instructions }.
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const { tools: count = 0, waitFor, instructions } = JSON.parse(process.argv[2] ?? '{}');
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const text = (words) => ({ type: 'text', text: words });
const tool = (name, description) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { id: { type: 'string', description: 'Which one to use.' } } },
  annotations: { readOnlyHint: true, openWorldHint: false },
});
const tools = [
  ...['pid', 'die', 'grow'].map((name) => tool(name)),
  ...Array.from({ length: count }, (_, n) =>
    tool(`report_${n}`, `Fetches the report on topic${n}. `.repeat(5)),
  ),
];

const answers = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: { listChanged: true }, prompts: {}, resources: {} },
    serverInfo: { name: 'test', version: '1' },
    instructions,
  }),
  'tools/list': () => ({ tools }),
  'tools/call'({ name }) {
    if (name === 'die') process.exit(1);
    if (name === 'grow') {
      tools.push(tool('grown'));
      send({ method: 'notifications/tools/list_changed' });
    }
    return { content: [text(name === 'pid' ? `pid ${process.pid}` : `ran ${name}`)] };
  },
  'prompts/list': () => ({
    prompts: [{ name: 'fix', arguments: [{ name: 'issue', required: true }, { name: 'note' }] }],
  }),
  'prompts/get': (params) => ({
    messages: [{ role: 'user', content: text(JSON.stringify(params.arguments)) }],
  }),
  'resources/list': () => ({ resources: [{ uri: 'note://one', name: 'First' }] }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: `text of ${uri}` }] }),
};

while (waitFor && !existsSync(waitFor)) await sleep(20);
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  send(
    answers[method]
      ? { id, result: answers[method](params) }
      : { id, error: { code: -32601, message: method } },
  );
}
