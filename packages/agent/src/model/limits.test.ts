import { setTimeout as sleep } from 'node:timers/promises';
import { resolveModel } from '@kerf/models';
import { callTool, startModelServer } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const read = callTool('read_file', { path: 'a.txt' });
const notices = ({ session }) =>
  session.state.messages.filter(({ role }) => role === 'notice').map(({ text }) => text);
const json = (status, body) => ({ raw: (response) => response.writeHead(status).end(JSON.stringify(body)) });
const isSummary = ({ toolNames }) => toolNames.length === 0;

describe('a slow reply', () => {
  test('that sends only pings goes on, and is shown as thinking', async () => {
    async function raw(response) {
      const send = (event) => response.write(`data: ${JSON.stringify(event)}\n\n`);
      send({ type: 'message_start', message: { usage: { input_tokens: 9 } } });
      for (let ping = 0; ping < 20; ping++) await sleep(100, send({ type: 'ping' }));
      send({ type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } });
      send({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Done.' } });
      send({ type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 1 } });
      send({ type: 'message_stop' });
      response.end();
    }
    await using server = await startModelServer([{ raw }]);
    const { model } = await resolveModel('anthropic/m', { env: { ANTHROPIC_BASE_URL: server.url } });
    const agent = await setUp([], { model, idleTimeoutMs: 1500 });
    const thinking = agent.next('reasoning.delta');
    expect((await agent.run()).summary).toBe('Done.');
    expect(await thinking).toMatchObject({ text: '' });
  });

  test('that stalls leaves a line with how long, and which retry is next', async () => {
    const stall = {
      raw: (response) => response.write('data: {"choices":[{"delta":{"content":"I will"}}]}\n\n'),
    };
    const agent = await setUp([stall, 'Done.'], { idleTimeoutMs: 1500 });
    const retry = agent.next('step.retrying');
    expect((await agent.run()).summary).toBe('Done.');
    await agent.reopen();
    expect(notices(agent)).toEqual([
      'The reply has been silent for 0.5 s. After 1.5 s, retry 1 of 5 begins.',
    ]);
    expect(await retry).toMatchObject({
      attempt: 1,
      maxRetries: 5,
      reason: expect.stringContaining('1.5 s'),
    });
  });
});

describe('errors', () => {
  test('a quota that says when to come back is waited for', async () => {
    const limited = json(429, [
      { error: { message: 'You exceeded your current quota. Please retry in 0.05s' } },
    ]);
    const agent = await setUp([limited, 'Done.']);
    const retry = agent.next('step.retrying');
    expect((await agent.run()).summary).toBe('Done.');
    expect(await retry).toMatchObject({ delayMs: 50, reason: expect.stringContaining('429: You exceeded') });
  });

  test.each([
    [[{ error: { message: 'The real reason' } }]],
    [{ error: { message: 'Provider returned error', metadata: { raw: 'The real reason' } } }],
    [
      {
        error: {
          message: 'Provider returned error',
          metadata: { raw: '{"error":{"message":"The real reason"}}' },
        },
      },
    ],
    [{ error: 'The real reason' }],
    [{ error: 'Bad Request', message: 'The real reason' }],
  ])('the reason is found in %j', async (body) => {
    const agent = await setUp([json(400, body)]);
    expect((await agent.run()).summary).toMatch(/answered 400: The real reason$/);
  });

  test('a full context is compacted', async () => {
    const agent = await setUp([
      read,
      { status: 400, message: 'Context size has been exceeded' },
      'A summary.',
      'Done.',
    ]);
    expect((await agent.run()).summary).toBe('Done.');
    expect(agent.session.state.epoch).toBe(1);
  });

  test.each([
    'max_tokens: 32000 > 4096, which is the maximum allowed number of output tokens',
    'max_tokens is too large: 32000. This model supports at most 4096 completion tokens',
    'Invalid max_tokens value, the valid range of max_tokens is [1, 4096]',
    '`max_tokens` must be less than or equal to `4096`',
  ])('an output limit is learnt from: %s', async (message) => {
    const agent = await setUp([{ status: 400, message }, read, 'Done.'], { maxOutputTokens: 32_000 });
    await agent.run();
    expect(agent.server.requests.map(({ body }) => body.max_tokens)).toEqual([32_000, 4096, 4096]);
  });
});

describe('a server that cuts prompts silently', () => {
  async function runWith(count) {
    let steps = 0;
    const agent = await setUp(
      (request) => {
        const usage = { input: count(Math.ceil(request.bytes / 4)), output: 10 };
        if (isSummary(request)) return 'A summary.';
        return ++steps > 8 ? 'Done.' : { ...read, text: 'Some words. '.repeat(250), usage };
      },
      { windowRemedy: 'Raise it so.' },
    );
    expect((await agent.run('Count the sheep')).summary).toBe('Done.');
    return agent;
  }

  test.each([4096, 3900])(
    'at %s tokens is reported with the remedy, and the history is made to fit',
    async (window) => {
      const agent = await runWith((real) => Math.min(real, window));
      expect(notices(agent)).toEqual([
        expect.stringMatching(new RegExp(`cut the prompt to ${window} .*Raise it so`)),
      ]);
      const last = agent.server.requests.at(-1);
      expect(last.bytes / 4).toBeLessThan(window);
      expect(JSON.stringify(last.messages)).toContain('Count the sheep');
    },
  );

  test.each([
    ['an honest count', (real) => real],
    ['a thrifty tokenizer', (real) => Math.ceil(real / 2)],
    ['a count that means nothing', () => 100],
  ])('is not suspected for %s', async (_, count) => {
    expect(notices(await runWith(count))).toEqual([]);
  });
});

describe('cost', () => {
  const cost = ({ inputTokens }) => inputTokens / 4000;
  const step = { ...read, usage: { input: 1000 } };

  test('adds up for a turn and a session, and the budget stops before the next request', async () => {
    const agent = await setUp(() => step, { cost });
    const turn = await agent.run('Do it', { budget: { maxCostUsd: 0.6 } });
    expect(turn).toMatchObject({
      status: 'stuck',
      summary: expect.stringContaining('$0.6'),
      usage: { costUsd: 0.75 },
    });
    expect(agent.server.requests).toHaveLength(3);
    await agent.run('Go on', { budget: { maxCostUsd: 0.25 } });
    await agent.reopen();
    expect(agent.session.state.usage.costUsd).toBe(1);
  });

  test('is absent from a total that has an unpriced part', async () => {
    const costs = [1, undefined, 1];
    const agent = await setUp(['One.', 'Two.', 'Three.'], { cost: () => costs.shift() });
    for (const costUsd of [1, undefined, 1]) expect((await agent.run()).usage.costUsd).toBe(costUsd);
    expect(agent.session.state.usage).not.toHaveProperty('costUsd');
  });

  test.each([
    [{}, 0, /price is not known/],
    [{ cost }, 1, /reports no usage/],
  ])('a budget that cannot be measured is not ignored: %#', async (options, requests, summary) => {
    const agent = await setUp(() => ({ ...read, usage: false }), options);
    expect((await agent.run('Do it', { budget: { maxCostUsd: 1 } })).summary).toMatch(summary);
    expect(agent.server.requests).toHaveLength(requests);
  });
});

describe('OpenRouter', () => {
  const stream = (...chunks) => ({
    raw: (response) => response.end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')),
  });
  const modelAt = async ({ url }) =>
    (await resolveModel('openrouter/a/b', { env: { OPENROUTER_BASE_URL: url } })).model;

  test('gets its reasoning details back', async () => {
    const reasoning_details = [{ type: 'reasoning.encrypted', data: 'sealed', id: 'r1' }];
    const call = {
      index: 0,
      id: 'c1',
      type: 'function',
      function: { name: 'read_file', arguments: '{"path":"a.txt"}' },
    };
    const reply = stream(
      { choices: [{ delta: { reasoning_details } }] },
      { choices: [{ delta: { tool_calls: [call] }, finish_reason: 'tool_calls' }] },
    );
    await using server = await startModelServer([reply, 'Done.']);
    const agent = await setUp([], { model: await modelAt(server) });
    expect((await agent.run()).summary).toBe('Done.');
    expect(server.requests[1].body.messages.at(-2)).toMatchObject({ reasoning_details });
  });

  test('has the reason for an error inside a stream shown', async () => {
    const error = { code: 400, message: 'Provider returned error', metadata: { raw: 'The real reason' } };
    await using server = await startModelServer([stream({ error })]);
    const agent = await setUp([], { model: await modelAt(server) });
    expect((await agent.run()).summary).toMatch(/400: The real reason$/);
  });
});
