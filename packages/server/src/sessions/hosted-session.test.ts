import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { expect, test, vi } from 'vitest';
import { ENDLESS, range, seqsOf, serve } from '../test-support/serve.ts';

test('a session in use elsewhere can be followed, but not changed', async () => {
  const { client, id, sessionsOnDisk, until } = await serve(['From elsewhere.', 'From here.']);
  const elsewhere = await sessionsOnDisk().open(id);
  const followed = until('turn.finished');
  await elsewhere.prompt('Hello');
  await elsewhere.idle();
  expect(seqsOf(await followed)).toEqual(range(1, elsewhere.state.seq));
  expect(await client.messages(id)).toEqual(JSON.parse(JSON.stringify(elsewhere.state.messages)));
  for (const change of [() => client.prompt(id, { text: 'x' }), () => client.deleteSession(id)]) {
    await expect(change()).rejects.toMatchObject({ status: 409, code: 'session_busy' });
  }
  await elsewhere.dispose();
  await client.prompt(id, { text: 'And now' });
  expect((await until('turn.finished', elsewhere.state.seq)).at(-1).summary).toBe('From here.');
});

test('a turn in another process is listed as waiting and then as working', async () => {
  const script = [callTool('bash', { command: 'touch x' }), ENDLESS];
  const { client, id, sessionsOnDisk, until } = await serve(script);
  const statuses = async () => (await client.listSessions()).map(({ status }) => status);
  await using elsewhere = await sessionsOnDisk().open(id);
  await elsewhere.prompt('Go');
  const { request } = (await until('permission.asked')).at(-1);
  // The second list comes from the cache.
  expect([await statuses(), await statuses()]).toEqual([['waiting'], ['waiting']]);
  elsewhere.reply(request.id, { reply: 'once' });
  await vi.waitFor(async () => expect(await statuses()).toEqual(['running']), 30_000);
});

test('an idle session frees its shell, and then works again', async () => {
  const script = [callTool('bash', { command: 'echo $$ > pid' }), 'Done.', 'Again.'];
  const { client, id, directory, until, turn } = await serve(script, { idleMs: 50 });
  await client.prompt(id, { text: 'Go' });
  await client.reply(id, (await until('permission.asked')).at(-1).request.id, { reply: 'once' });
  await until('turn.finished');
  const pid = Number(readFileSync(join(directory, 'pid'), 'utf8'));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 30_000);
  expect((await turn('More')).at(-1).summary).toBe('Again.');
});

test('an idle session is handed to another process that asks, and a working one is not', async () => {
  const { client, id, sessionsOnDisk, turn, until } = await serve(['Done.', ENDLESS], { idleMs: 600_000 });
  await turn('Go');
  await (await sessionsOnDisk().open(id)).dispose();
  await client.prompt(id, { text: 'Talk' });
  await until('text.delta', (await client.getSession(id)).seq);
  await expect(sessionsOnDisk().open(id)).rejects.toMatchObject({ code: 'session_busy' });
});

test('a session that waits for an answer is not idle', async () => {
  const { client, id, until } = await serve([callTool('bash', { command: 'touch x' })], { idleMs: 1 });
  await client.prompt(id, { text: 'Go' });
  await until('permission.asked');
  await new Promise((resolve) => setTimeout(resolve, 700));
  expect((await client.getSession(id)).status).toBe('waiting');
});

test('stopping ends the turn, and a reader carries on with the next server', async () => {
  const { client, server, start, id } = await serve([ENDLESS, 'Back.']);
  await client.prompt(id, { text: 'Talk' });
  const events = [];
  let stopped: Promise<void> | undefined;
  for await (const event of client.events(id)) {
    events.push(event);
    if (event.type === 'text.delta') stopped ??= server.dispose();
    if (event.type !== 'turn.finished') continue;
    if (event.status === 'done') break;
    expect(event.status).toBe('interrupted');
    await stopped;
    await start(Number(new URL(server.url).port));
    await client.prompt(id, { text: 'Again' });
  }
  expect(seqsOf(events)).toEqual(range(1, events.at(-1).seq));
});

test('removing a session ends its turn and its streams', async () => {
  const { client, id, until } = await serve([ENDLESS]);
  await client.prompt(id, { text: 'Talk' });
  const ended = expect(until('no such event')).rejects.toMatchObject({ code: 'session_not_found' });
  await until('text.delta');
  await client.deleteSession(id);
  await ended;
});
