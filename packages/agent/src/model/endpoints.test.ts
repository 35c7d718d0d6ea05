import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool } from '@kerf/testing';
import { tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { setUp } from '../test-support/set-up.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const read = { tool: 'read_file', input: { path: 'a.txt' } };
const statuses = (agent) => agent.calls().map(({ result }) => result.status);

describe('tool calls', () => {
  test('with no id, or an id used before, run under ids of ours', async () => {
    const same = { ...read, id: 'call_0' };
    const agent = await setUp([
      { calls: [{ ...read, id: null }] },
      { calls: [same, same] },
      { calls: [same] },
      'Done.',
    ]);
    expect((await agent.run()).status).toBe('done');
    expect(statuses(agent)).toEqual(['ok', 'ok', 'ok', 'ok']);
    expect(new Set(agent.calls().map(({ callID }) => callID)).size).toBe(4);
  });

  test('run although the finish reason is stop', async () => {
    const agent = await setUp([{ calls: [read], finishReason: 'stop' }, 'Done.']);
    expect((await agent.run()).summary).toBe('Done.');
    expect(agent.server.requests[1].last).toContain('one');
  });

  test('have their slips mended, and their strings left alone', async () => {
    const inputSchema = z.object({ count: z.number(), flag: z.boolean(), text: z.string() }).partial();
    const echo = tool({ inputSchema, execute: (input) => input });
    const calls = [
      { tool: 'echo', rawArguments: '' },
      { tool: 'echo', input: { count: '12', flag: 'false', text: '12' } },
      { tool: 'echo', input: { count: null, text: 'false' } },
    ];
    const agent = await setUp([{ calls }, 'Done.'], { tools: { echo } });
    await agent.run();
    const outputs = agent.calls().map(({ result }) => result.output);
    expect(outputs).toEqual([{}, { count: 12, flag: false, text: '12' }, { text: 'false' }]);
  });

  test.each(['{"path":"a.txt","content":"tw', '{"path":"a.txt","content":"two"}'])(
    'cut by the output limit do not run: %s',
    async (rawArguments) => {
      const agent = await setUp([
        { calls: [{ tool: 'write_file', rawArguments }], finishReason: 'length' },
        'Oh.',
      ]);
      await agent.run();
      expect(agent.read('a.txt')).toBe('one\n');
      expect(agent.server.requests[1].last).toMatch(/Split/);
    },
  );

  test('that are malformed get an error that says what to do', async () => {
    const calls = [
      { tool: 'read file!' },
      { tool: 'read_file', rawArguments: '[1]' },
      { tool: 'read_file', rawArguments: '{a' },
    ];
    const agent = await setUp([{ calls }, 'Done.']);
    expect((await agent.run()).status).toBe('done');
    expect(agent.calls().map(({ result }) => result.text)).toEqual([
      expect.stringContaining('Use one of'),
      expect.stringContaining('JSON object'),
      expect.stringContaining('not valid JSON'),
    ]);
  });

  test('are described in a plain subset of JSON Schema, and their limits are still checked', async () => {
    const agent = await setUp([callTool('grep', { pattern: 'x', limit: -1 }), 'Done.']);
    await agent.run();
    expect(JSON.stringify(agent.server.requests[0].body.tools)).not.toMatch(
      /\$schema|exclusiveM|\$ref|"maximum"/,
    );
    const grep = agent.server.requests[0].body.tools.find((each) => each.function.name === 'grep');
    expect(grep.function.parameters.properties.limit.description).toMatch(/min 1/);
    expect(agent.server.requests[1].last).toMatch(/limit/);
    expect(statuses(agent)).toEqual(['error']);
  });
});

describe('reasoning', () => {
  const thinking = { reasoning: 'Let me look.', calls: [read] };
  const replies = ({ body }) => body.messages.filter(({ role }) => role === 'assistant');

  test('goes back to an endpoint that demands it, even where there was none', async () => {
    const agent = await setUp((request) => {
      if (replies(request).some((reply) => !('reasoning_content' in reply))) {
        return { status: 400, message: 'Missing `reasoning_content` field in the assistant message' };
      }
      return [thinking, { calls: [read] }, 'Done.'][replies(request).length];
    });
    expect((await agent.run()).status).toBe('done');
    expect(replies(agent.server.requests.at(-1))[0].reasoning_content).toBe('Let me look.');
  });

  test('is kept from an endpoint that refuses it, after one refusal', async () => {
    const agent = await setUp((request) =>
      replies(request).some((reply) => 'reasoning_content' in reply)
        ? { status: 400, message: "property 'reasoning_content' is unsupported" }
        : [thinking, thinking, 'Done.'][replies(request).length],
    );
    expect((await agent.run()).status).toBe('done');
    expect(agent.server.requests).toHaveLength(4);
  });
});

describe('retries', () => {
  const retriesOf = async (agent) =>
    (await agent.sessions.events(agent.session.id)).filter(({ type }) => type === 'step.retrying');
  const comments = {
    raw(response) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const timer = setInterval(() => response.write(': waiting\n\n'), 20);
      response.on('close', () => clearInterval(timer));
    },
  };

  test.each([
    ['a 409', { status: 409, message: 'Conflict' }, /409/],
    ['a 500', { status: 500, message: 'Oops' }, /500/],
    [
      'a 429 that speaks of tokens',
      { status: 429, message: 'Too many tokens, the prompt is too long' },
      /429/,
    ],
    ['a lost connection', { raw: (response) => response.destroy() }, /failed/],
    ['a reply that breaks off', { text: 'Half of it', calls: [read], breakOff: true }, /failed/],
    [
      'a reply that just ends',
      { raw: (response) => response.end('data: {"choices":[{"delta":{"content":"Ha"}}]}\n\n') },
      /failed/,
    ],
    [
      'a reply that the endpoint gave up',
      { text: 'Ha', finishReason: 'insufficient_system_resource' },
      /insuff/,
    ],
    ['only comments', comments, /sent nothing/],
  ])('%s is tried again, visibly', async (_, failure, reason) => {
    const agent = await setUp((_, index) => (index === 0 ? failure : 'Done.'), {
      ...(failure === comments && { idleTimeoutMs: 1500 }),
    });
    expect(await agent.run()).toMatchObject({ status: 'done', summary: 'Done.', steps: 1 });
    expect((await retriesOf(agent))[0].reason).toMatch(reason);
  });

  test('a short Retry-After is waited for, and a long one fails at once', async () => {
    const limited = (seconds) => ({ status: 429, message: 'Slow down', headers: { 'retry-after': seconds } });
    const agent = await setUp([limited('1'), 'Done.', limited('14400')]);
    expect((await agent.run()).status).toBe('done');
    expect(await agent.run()).toMatchObject({
      status: 'failed',
      summary: expect.stringContaining('4 hours'),
    });
    expect(await retriesOf(agent)).toMatchObject([{ delayMs: 1000 }]);
  });

  test('a wrong key and an endpoint that is down fail at once, in one line', async () => {
    const refused = await setUp([{ status: 401, message: 'Incorrect API key' }]);
    expect((await refused.run()).summary).toMatch(/^[^\n]*401[^\n]*check the API key\)$/);
    const down = await setUp([]);
    await down.server.dispose();
    expect((await down.run()).summary).toMatch(/^[^\n]*can't be reached[^\n]*ECONNREFUSED[^\n]*$/);
  });

  test.each([
    [{ status: 429, message: 'credit_balance_exhausted' }, /429: credit/],
    [{ status: 429, message: 'enforced_spend_limit_reached' }, /429: enforced/],
    [{ raw: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>') }, /web page/],
    ['x'.repeat(4 * 1024 * 1024 + 1), /passed 4194304 characters$/],
    [{ status: 500, message: 'Broken', headers: { 'x-should-retry': 'false' } }, /500: Broken$/],
    [{ status: 400, message: 'prompt is too long' }, /window is set to 128000 tokens/],
  ])('what waiting would not mend is not tried again: %#', async (reply, reason) => {
    const agent = await setUp(() => reply);
    expect(await agent.run()).toMatchObject({ status: 'failed', summary: expect.stringMatching(reason) });
    expect(await retriesOf(agent)).toEqual([]);
  });

  test('a rate limit that names the model teaches nothing about the endpoint', async () => {
    const limited = { status: 429, message: 'Limit for big-reasoning', headers: { 'retry-after': '0' } };
    const agent = await setUp([{ reasoning: 'Hm.', calls: [read] }, limited, 'Done.']);
    await agent.run();
    expect(agent.server.requests[2].body).toEqual(agent.server.requests[1].body);
  });

  test('there is an end to them', async () => {
    const agent = await setUp(() => ({ status: 503, message: 'Busy', headers: { 'retry-after': '0' } }));
    expect(await agent.run()).toMatchObject({
      status: 'failed',
      summary: expect.stringContaining('tried 6 times'),
    });
  });
});

test('an image reaches the model as an image, and the log holds only its path', async () => {
  const agent = await setUp([callTool('read_file', { path: 'dot.png' }), 'A dot.', 'Still a dot.'], {
    files: { 'dot.png': PNG },
  });
  await agent.run();
  await agent.reopen();
  await agent.run();
  for (const { body, messages } of agent.server.requests.slice(1)) {
    expect(JSON.stringify(body)).toContain(
      `"image_url":{"url":"data:image/png;base64,${PNG.toString('base64')}"`,
    );
    expect(messages.map(({ text }) => text).join()).not.toContain(PNG.toString('base64'));
  }
  expect(readFileSync(agent.logFile, 'utf8')).not.toContain(PNG.toString('base64'));
});

test('an image that the endpoint refuses is left out, and the next is still shown', async () => {
  const look = (path) => callTool('read_file', { path });
  const refusal = { status: 400, message: 'At least one of the image dimensions exceed max allowed size' };
  const agent = await setUp([look('tall.png'), refusal, { ...look('dot.png'), chunkDelayMs: 2 }, 'A dot.'], {
    files: { 'tall.png': PNG, 'dot.png': PNG },
  });
  expect((await agent.run()).status).toBe('done');
  const imagesIn = ({ body }) => JSON.stringify(body).split('data:image/png').length - 1;
  expect(agent.server.requests.map(imagesIn)).toEqual([0, 1, 0, 1]);
});

test('an empty reply is asked for again once, and a cut one is continued', async () => {
  const agent = await setUp(['', 'Here.', { text: 'First ', finishReason: 'length' }, 'second.', '', '']);
  expect((await agent.run()).summary).toBe('Here.');
  expect((await agent.run()).summary).toBe('First second.');
  expect((await agent.run()).status).toBe('stuck');
});

test('a reply that a content filter ended runs no call, and is stuck with its words', async () => {
  const calls = [{ tool: 'write_file', input: { path: 'a.txt', content: 'tw' } }];
  const agent = await setUp([{ text: 'I cannot.', calls, finishReason: 'content_filter' }]);
  expect(await agent.run()).toMatchObject({ status: 'stuck', summary: expect.stringContaining('I cannot.') });
  expect(agent.read('a.txt')).toBe('one\n');
});

test('an endpoint that wants a reply between a result and the user gets one', async () => {
  const agent = await setUp(({ messages }, index) => {
    if (/tool user/.test(messages.map(({ role }) => role).join(' '))) {
      return { status: 400, message: "Unexpected role 'user' after role 'tool'" };
    }
    return index === 0 ? { calls: [read] } : 'Done.';
  });
  expect((await agent.run('Do it', { budget: { maxSteps: 1 } })).status).toBe('stuck');
  expect((await agent.run('Go on')).status).toBe('done');
});

test('a server that is slow to read the prompt is waited for, but not for ever', async () => {
  const script = (_, index) => sleep(index === 0 ? 5000 : 700, 'Hello.', { ref: false });
  const agent = await setUp(script, { idleTimeoutMs: 500, startTimeoutMs: 2500 });
  const retry = agent.next('step.retrying');
  expect(await agent.run()).toMatchObject({ status: 'done' });
  expect(await retry).toMatchObject({ reason: expect.stringContaining('nothing for 2.5 s') });
  expect(agent.server.requests).toHaveLength(2);
  expect(JSON.stringify(agent.session.state.messages)).toContain('may still be reading the prompt');
});
