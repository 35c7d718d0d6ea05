// Many sessions stream at once through one `kerf serve`, to readers whose connections break at random.
import assert from 'node:assert/strict';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@kerf/client';
import { serveKerf, startModelServer, temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { report, scale, spreadOf } from '../measure.ts';

const SESSIONS = Math.ceil(100 * scale);
const READERS_EACH = 2;
const BARE_READERS = 5;
const STEPS = 5;
const CHUNKS = 40;
// At a larger scale each session is slower, so that two cores can still keep up with them all.
const CHUNK_MS = 50 * Math.max(1, scale);
const MEAN_CONNECTION_MS = 60 * CHUNK_MS;
const MEMORY_MAX_MB = 500 * Math.max(1, scale);

const delays = { bare: [] as number[], deltas: [] as number[], events: [] as number[] };
let drops = 0;

/** Each chunk says when it was sent. */
async function stream(response: ServerResponse, step: number): Promise<void> {
  const send = (delta: object, finish_reason?: string): unknown =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await sleep(Math.random() * CHUNK_MS);
  for (let chunk = 0; chunk < CHUNKS; chunk++) {
    send({ content: `sent at ${now().toFixed(2)}; ` });
    await sleep(CHUNK_MS);
  }
  const read = { name: 'read_file', arguments: JSON.stringify({ path: 'a.txt', offset: step }) };
  if (step < STEPS) send({ tool_calls: [{ index: 0, id: `call-${step}`, function: read }] }, 'tool_calls');
  else send({}, 'stop');
  response.end('data: [DONE]\n\n');
}

function now(): number {
  return performance.timeOrigin + performance.now();
}

function delaysIn(text: string): number[] {
  return Array.from(text.matchAll(/sent at ([\d.]+);/g), ([, sent]) => now() - Number(sent));
}

const allAsked = Promise.withResolvers<void>();
await using model = await startModelServer(async ({ messages }, index) => {
  if (index === SESSIONS - 1) allAsked.resolve();
  await allAsked.promise;
  const step = 1 + messages.filter(({ role }) => role === 'tool').length;
  return { raw: (response) => void stream(response, step) };
});
const directory = await temporaryProject({ 'a.txt': 'a line of text\n'.repeat(200) });
await using kerf = await serveKerf([], { cwd: directory, env: model.env });
const client = createClient(kerf);

const breakingFetch: typeof fetch = async (url, init) => {
  const broken = new AbortController();
  const closed = init?.signal as AbortSignal;
  const response = await fetch(url, { ...init, signal: AbortSignal.any([closed, broken.signal]) });
  const timer = setTimeout(
    () => {
      drops += 1;
      broken.abort();
    },
    2 * MEAN_CONNECTION_MS * Math.random(),
  );
  closed.addEventListener('abort', () => clearTimeout(timer));
  return response;
};

/** Follows a session to the end of its turn, and gives how many lasting events it had. */
async function read(id: string): Promise<number> {
  let [seq, steps, streamed] = [0, 0, ''];
  for await (const event of createClient({ ...kerf, fetch: breakingFetch }).events(id)) {
    if (event.type === 'text.delta') {
      streamed += event.text;
      delays.deltas.push(...delaysIn(event.text));
    }
    if (!('seq' in event)) continue;
    assert.equal(event.seq, ++seq, 'An event was lost or doubled');
    if (steps > 0) delays.events.push(Date.now() - event.time);
    if (event.type === 'step.finished') {
      const [part] = event.parts;
      assert(part?.type === 'text' && part.text.startsWith(streamed), 'Streamed text was lost or doubled');
      [steps, streamed] = [steps + 1, ''];
    }
    if (event.type !== 'turn.finished') continue;
    assert.deepEqual([event.status, steps], ['done', STEPS], event.summary);
    break;
  }
  return seq;
}

/** The same chunks, straight from the model. */
async function readBare(): Promise<void> {
  await allAsked.promise;
  for (let step = 0; step < STEPS; step++) {
    const body = JSON.stringify({ stream: true, messages: [{ role: 'user', content: 'Go' }] });
    const response = await fetch(`${model.url}/chat/completions`, { method: 'POST', body });
    for await (const bytes of response.body ?? [])
      delays.bare.push(...delaysIn(Buffer.from(bytes).toString()));
  }
}

const measure = async (column: 'rss' | 'time'): Promise<string> =>
  (await execa('ps', ['-o', `${column}=`, '-p', String(kerf.process.pid)], { reject: false })).stdout;
let peakMB = 0;
const sampler = setInterval(async () => {
  const megabytes = Number(await measure('rss')) / 1024;
  peakMB = Math.max(peakMB, megabytes);
}, 250);

async function check(id: string): Promise<number> {
  const counts = await Promise.all(Array.from({ length: READERS_EACH }, () => read(id)));
  assert.deepEqual(new Set(counts), new Set([(await client.getSession(id)).seq]));
  return counts.reduce((sum, count) => sum + count);
}

// The model holds back its replies until every session has asked.
const checks = [];
while (checks.length < SESSIONS) {
  const { id } = await client.createSession({ directory });
  checks.push(check(id));
  await client.prompt(id, { text: 'Go' });
}
const [counts] = await Promise.all([Promise.all(checks), ...Array.from({ length: BARE_READERS }, readBare)]);
clearInterval(sampler);

const results = {
  'chunk, straight to a reader': spreadOf(delays.bare),
  'chunk, through Kerf': spreadOf(delays.deltas),
  'lasting event to a reader': spreadOf(delays.events),
};
const title = `Delay with ${SESSIONS} sessions streaming to ${SESSIONS * READERS_EACH} readers`;
report(title, results, { baseline: 'chunk, straight to a reader' });
const slowest = delays.deltas.toSorted((a, b) => a - b)[Math.floor(0.99 * delays.deltas.length)];
console.log(`  99% of chunks within ${slowest?.toFixed(0)} ms, with the waits to reconnect`);
const events = counts.reduce((sum, count) => sum + count);
console.log(
  `  ${events} events and ${delays.deltas.length} chunks over ${drops} drops: none lost or doubled`,
);
console.log(
  `  The server: ${peakMB.toFixed(0)} MB at its peak, and ${(await measure('time')).trim()} of CPU`,
);
assert(peakMB > 0 && peakMB < MEMORY_MAX_MB, `The server must stay under ${MEMORY_MAX_MB} MB`);
