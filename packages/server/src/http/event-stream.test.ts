import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { createClient } from '@kerf/client';
import { callTool } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AUTHORIZED, range, seqsOf, serve, TOKEN } from '../test-support/serve.ts';
import { streamEvents } from './event-stream.ts';

/** The frames of a stream as they are on the wire, up to the one that `isLast`. */
async function frames(response, isLast = (event) => event.type === 'turn.finished') {
  const all = [];
  let id: number | undefined;
  for await (const line of createInterface(response)) {
    if (line.startsWith('id: ')) id = Number(line.slice(4));
    if (!line.startsWith('data: ')) continue;
    all.push({ ...JSON.parse(line.slice(6)), id });
    id = undefined;
    if (isLast(all.at(-1))) break;
  }
  response.destroy();
  return all;
}

test('a lasting event’s id is its seq, and a delta has none', async () => {
  const text = 'A line\n\ndata: not a frame\r\nid: 99\n\u2028and more of it';
  const { open, client, id } = await serve([{ text, chunkDelayMs: 5 }]);
  const stream = await open('GET', `/api/sessions/${id}/events`, AUTHORIZED);
  expect(stream.headers['content-type']).toBe('text/event-stream');
  await client.prompt(id, { text: 'Go' });
  const all = await frames(stream);
  expect(all.map((frame) => frame.id)).toEqual(all.map((frame) => frame.seq));
  expect(all.flatMap((frame) => (frame.type === 'text.delta' ? frame.text : [])).join('')).toBe(text);
});

test.each([
  ['?after=4', {}],
  ['', { 'last-event-id': '4' }],
  ['?after=1', { 'last-event-id': '4' }],
])(
  'a reader that drops after seq 4 and returns with %j %j gets each later event once',
  async (query, headers) => {
    const { open, client, id } = await serve([callTool('read_file', { path: 'a.txt' }), 'Done.']);
    const path = `/api/sessions/${id}/events`;
    await client.prompt(id, { text: 'Go' });
    await frames(await open('GET', path, AUTHORIZED), ({ seq }) => seq === 4);
    const rest = await frames(await open('GET', path + query, { ...AUTHORIZED, ...headers }));
    expect(seqsOf(rest)).toEqual(range(5, (await client.getSession(id)).seq));
  },
);

test('a reader that takes nothing holds up no turn, and loses no event', async () => {
  const { open, turn, id } = await serve(() => ({
    text: 'x'.repeat(1_000_000),
    usage: { input: 1, output: 1 },
  }));
  const stalled = await open('GET', `/api/sessions/${id}/events`, AUTHORIZED);
  let last = { seq: 0 };
  for (let count = 0; count < 5; count++) last = (await turn('Go')).at(-1);
  expect(seqsOf(await frames(stalled, ({ seq }) => seq === last.seq))).toEqual(range(1, last.seq));
});

test('a reader that takes nothing for a minute is cut off', async () => {
  async function* endless() {
    while (true) yield { type: 'text.delta', text: 'x'.repeat(100_000) };
  }
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const reader = connect(server.address().port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => reader.destroy());
  reader.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
  const [, response] = await once(server, 'request');
  const streaming = streamEvents(response, endless, JSON.stringify);
  while (!response.destroyed) await setImmediate(vi.advanceTimersByTime(60_000));
  await expect(streaming).resolves.toBeUndefined();
});

/** A `fetch` whose connections break after these numbers of bytes. */
function breakingFetch(cuts) {
  return async (url, init) => {
    const response = await fetch(url, init);
    let left = cuts.shift() ?? Number.POSITIVE_INFINITY;
    const cutter = new TransformStream({
      transform(chunk, controller) {
        controller.enqueue(chunk.subarray(0, left));
        left -= chunk.length;
        if (left <= 0) controller.terminate();
      },
    });
    return new Response(response.body.pipeThrough(cutter), response);
  };
}

test('wherever its connections break, the client gives no gap and no repeat', async () => {
  const text = Array.from({ length: 60 }, (_, index) => `é${index}🙂`).join('');
  const { client, server, directory } = await serve(() => ({ text, chunkDelayMs: 5 }));
  const cuts = fc.array(fc.nat(1500), { minLength: 1, maxLength: 3 });
  const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 10);
  await fc.assert(
    fc.asyncProperty(fc.array(cuts, { minLength: 10, maxLength: 10 }), async (readers) => {
      const { id } = await client.createSession({ directory });
      const reading = readers.map(async (breaks) => {
        const reader = createClient({ url: server.url, token: TOKEN, fetch: breakingFetch([...breaks]) });
        const events = [];
        for await (const event of reader.events(id)) {
          events.push(event);
          if (event.type === 'turn.finished') break;
        }
        expect(seqsOf(events)).toEqual(range(1, events.at(-1).seq));
        const streamed = events.flatMap((event) => (event.type === 'text.delta' ? event.text : [])).join('');
        expect([streamed, events.at(-1).summary]).toEqual([text.slice(0, streamed.length), text]);
      });
      await Promise.all([client.prompt(id, { text: 'Go' }), ...reading]);
    }),
    { numRuns },
  );
});
