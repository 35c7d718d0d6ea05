import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { anthropicFormat } from '../../../testing/src/model/anthropic-format.ts';
import { jsonLines, NO_MODEL, setUp } from '../test-support/set-up.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const read = (path) => callTool('read_file', { path });
const blocksOf = ({ body }) => [...body.system, ...body.messages.flatMap(({ content }) => content)];
const marksOf = (request) =>
  blocksOf(request).flatMap((block, index) => (block.cache_control ? [index] : []));
const unmarked = (request) => blocksOf(request).map(({ cache_control, ...block }) => block);

async function runOnAnthropic(script, settings = {}) {
  const { kerf, server } = await setUp(script, { 'a.txt': 'one\n', 'dot.png': PNG });
  const env = { ANTHROPIC_BASE_URL: server.url, ANTHROPIC_API_KEY: 'key', ANTHROPIC_MODEL: 'claude-test' };
  const events = jsonLines(
    (await kerf(['run', '--json', 'go'], { env: { ...NO_MODEL, ...env, ...settings } })).stdout,
  );
  expect(server.faults).toEqual([]);
  return { requests: server.requests, events, result: events.at(-1) };
}

test('each request extends the last, with cache marks at its end and at the end of the one before', async () => {
  const usage = { input: 3000, output: 10, cached: 2000 };
  const { requests, result } = await runOnAnthropic([
    { ...read('a.txt'), reasoning: 'Let me look.', usage },
    { calls: [...read('none.txt').calls, ...read('dot.png').calls], usage },
    { text: 'Done.', usage },
  ]);
  expect(result).toMatchObject({ status: 'done', usage: { inputTokens: 9000, cachedTokens: 6000 } });

  const [first, second, third] = requests;
  expect(first.headers).toMatchObject({ 'x-api-key': 'key', 'anthropic-version': '2023-06-01' });
  expect(first.body).toMatchObject({ model: 'claude-test', max_tokens: 32_000, stream: true });
  expect(first.body.tools.every(({ input_schema }) => input_schema.type === 'object')).toBe(true);
  const endOf = (request) => blocksOf(request).length - 1;
  expect(marksOf(first)).toEqual([0, endOf(first)]);
  for (const [earlier, later] of [
    [first, second],
    [second, third],
  ]) {
    expect(marksOf(later)).toEqual([0, endOf(earlier), endOf(later)]);
    expect(unmarked(later).slice(0, endOf(earlier) + 1)).toEqual(unmarked(earlier));
    expect(later.body.tools).toEqual(earlier.body.tools);
  }
  expect(third.body.messages[1].content[0]).toEqual({
    type: 'thinking',
    thinking: 'Let me look.',
    signature: 'signed',
  });
  expect(third.body.messages.at(-1).content).toMatchObject([
    { type: 'tool_result', is_error: true },
    { type: 'tool_result' },
    { type: 'text' },
    { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PNG.toString('base64') } },
  ]);
});

test('an overload, an error inside the stream and a stream that just ends are tried again', async () => {
  const half = anthropicFormat
    .stream({ text: 'Half', reasoning: '', calls: [], finishReason: 'stop' })
    .slice(0, -2);
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const stream = (chunks) => ({
    raw: (response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(chunks.join('')),
  });
  const { events, result } = await runOnAnthropic([
    stream(half),
    stream([...half, `event: error\ndata: ${JSON.stringify(overloaded)}\n\n`]),
    { status: 529, message: 'Overloaded', headers: { 'retry-after': '0' } },
    'Whole.',
  ]);
  expect(result).toMatchObject({ status: 'done', summary: 'Whole.', steps: 1 });
  expect(events.filter(({ type }) => type === 'step.retrying').map(({ reason }) => reason)).toEqual(
    [/broke off/, /529/, /529/].map((reason) => expect.stringMatching(reason)),
  );
});

test('thinking that was signed before a compaction is left out, and later thinking goes back', async () => {
  const message = 'Invalid `signature` in `thinking` block. The block is bound to a different conversation.';
  const thoughts = (request) => blocksOf(request).flatMap(({ thinking }) => thinking ?? []);
  const steps = [
    { ...read('a.txt'), text: 'Words. '.repeat(2000) },
    { ...read('a.txt'), reasoning: 'Before.' },
    { status: 400, message: 'prompt is too long: 200001 tokens > 200000 maximum' },
    { ...read('a.txt'), reasoning: 'After.' },
    'Done.',
  ];
  let compacted = false;
  const { requests, result } = await runOnAnthropic((request) => {
    compacted ||= request.toolNames.length === 0;
    if (request.toolNames.length === 0) return 'A summary.';
    return compacted && thoughts(request).includes('Before.') ? { status: 400, message } : steps.shift();
  });
  expect(result.status).toBe('done');
  expect(requests.slice(-3).map(thoughts)).toEqual([['Before.'], [], ['After.']]);
});
