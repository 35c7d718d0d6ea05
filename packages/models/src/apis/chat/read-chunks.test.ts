import { once } from 'node:events';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { startModelServer } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveModel } from '../../index.ts';

const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hello' }] }];
const event = (chunk) => `data: ${typeof chunk === 'string' ? chunk : JSON.stringify(chunk)}\n\n`;
const word = (content) => event({ choices: [{ delta: { content } }] });

/** Kerf's model, and the AI SDK's own, on a server that gives every request to `reply`. */
async function setUp(reply) {
  const server = await startModelServer(() => ({ raw: reply }));
  const { model } = await resolveModel('openai/scripted', { env: server.env });
  const sdk = createOpenAICompatible({ name: 'openai-compatible', baseURL: server.url, includeUsage: true });
  return { model, sdk: sdk('scripted'), server, [Symbol.asyncDispose]: server.dispose };
}

const some = (fields) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([name, each]) => [name, fc.option(each)])), {
    requiredKeys: [],
  });
const text = fc.string({ unit: 'grapheme', maxLength: 3 });
const textPart = fc.record({ type: fc.constantFrom('text', 'other'), text });
const call = fc
  .tuple(
    some({
      index: fc.nat(1),
      id: fc.constantFrom('a', 'b'),
      extra_content: some({ google: some({ thought_signature: text }) }),
    }),
    fc.record({
      name: fc.option(fc.constantFrom('read', 'write'), { freq: 8 }),
      arguments: fc.constantFrom(null, '', '{"a":', '1}', '{}'),
    }),
  )
  .map(([fields, named]) => ({ ...fields, function: named }));
const delta = some({
  content: fc.oneof(
    text,
    fc.array(
      fc.oneof(
        textPart,
        fc.record({ type: fc.constant('thinking'), thinking: fc.array(textPart, { maxLength: 1 }) }),
      ),
      { maxLength: 2 },
    ),
  ),
  refusal: fc.constantFrom(false, '', 'No.'),
  reasoning_content: text,
  reasoning: text,
  tool_calls: fc.array(call, { maxLength: 2 }),
});
const reasons = fc.constantFrom('stop', 'length', 'tool_calls', 'content_filter', 'abort');
const details = some({
  id: text,
  created: fc.nat(2),
  usage: some({
    prompt_tokens: fc.nat(),
    completion_tokens: fc.nat(),
    prompt_tokens_details: some({ cached_tokens: fc.nat(), cache_write_tokens: fc.nat() }),
    completion_tokens_details: some({ reasoning_tokens: fc.nat() }),
  }),
});
const chunk = fc.oneof(
  {
    weight: 20,
    arbitrary: fc
      .tuple(details, fc.array(some({ delta, finish_reason: reasons }), { maxLength: 1 }))
      .map(([fields, choices]) => ({ ...fields, choices })),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      '[DONE]',
      '{',
      'null',
      { choices: 5 },
      { choices: [], usage: { prompt_tokens: '1' } },
      { choices: [{ delta: { content: 5 } }] },
      { choices: [{ delta: { tool_calls: [{ function: { name: 'read', arguments: {} } }] } }] },
      { error: { message: 'Busy' } },
    ),
  },
);

test("a reply gives the same parts as the AI SDK's own model does, wherever its bytes are split", async () => {
  let pieces = [];
  await using run = await setUp((response) => {
    for (const piece of pieces) response.write(piece);
    response.end();
  });
  async function partsOf(model) {
    const { stream } = await model.doStream({ prompt });
    const parts = await Array.fromAsync(stream).catch((error) => [{ thrown: error.message }]);
    // Ids that are made up differ, and so do the words for a malformed chunk.
    return parts.map(({ id, toolCallId = id, error, ...part }) => ({
      ...part,
      id: toolCallId?.length === 16 ? 'made up' : toolCallId,
      error: error instanceof Error || error,
    }));
  }
  await fc.assert(
    fc.asyncProperty(fc.array(chunk, { maxLength: 5 }), fc.nat(400), async (chunks, cut) => {
      const bytes = Buffer.from(`\uFEFF: a comment\n\n${chunks.map(event).join('')}`);
      pieces = [bytes.subarray(0, cut), bytes.subarray(cut)];
      expect(await partsOf(run.model)).toEqual(await partsOf(run.sdk));
      const [own, theirs] = run.server.requests.splice(0);
      expect(own.body).toEqual(theirs.body);
    }),
  );
});

test('an empty event is passed over', async () => {
  const last = event({ choices: [{ finish_reason: 'stop' }] });
  await using run = await setUp((response) => response.end(word('a') + event('') + last));
  const { stream } = await run.model.doStream({ prompt });
  expect((await Array.fromAsync(stream)).filter(({ type }) => type === 'error')).toEqual([]);
});

test('a reply that is read slowly is whole', async () => {
  await using run = await setUp((response) => response.end(word('a'.repeat(100)).repeat(5000)));
  const { stream } = await run.model.doStream({ prompt });
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect((await Array.fromAsync(stream)).filter(({ type }) => type === 'text-delta')).toHaveLength(5000);
});

test.each(['aborted', 'cancelled'])('a reply that is %s closes its connection', async (how) => {
  let closed = Promise.resolve();
  await using run = await setUp((response) => {
    closed = once(response, 'close');
    response.write(word('a'));
  });
  const stop = new AbortController();
  const { stream } = await run.model.doStream({ prompt, abortSignal: stop.signal });
  if (how === 'cancelled') await stream.cancel();
  else {
    stop.abort(new Error('Stopped'));
    await expect(Array.fromAsync(stream)).rejects.toThrow('Stopped');
  }
  await closed;
});

test('an event with no end is read only up to a limit', async () => {
  await using run = await setUp((response) => response.write(`data: ${'a'.repeat(65 * 2 ** 20)}`));
  const { stream } = await run.model.doStream({ prompt });
  await expect(Array.fromAsync(stream)).rejects.toThrow(/buffer/i);
});

test('a refusal is an APICallError, which tells the AI SDK whether to retry', async () => {
  await using run = await setUp((response) =>
    response.writeHead(429, { 'retry-after': '3' }).end('{"error":{"message":"Slow down"}}'),
  );
  await expect(run.model.doStream({ prompt })).rejects.toMatchObject({
    name: 'AI_APICallError',
    message: 'Slow down',
    isRetryable: true,
    responseHeaders: { 'retry-after': '3' },
  });
});
