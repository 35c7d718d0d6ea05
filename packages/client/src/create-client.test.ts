import { once } from 'node:events';
import { createServer } from 'node:http';
import { ConfigError } from '@kerf/schema';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from './create-client.ts';

async function clientOf(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return createClient({ url: `http://127.0.0.1:${server.address().port}` });
}

test('bad options are refused at once', () => {
  expect(() => createClient({ url: 'localhost:4096' })).toThrow(ConfigError);
  expect(() => createClient({ url: 'http://localhost', token: 'a\nb' })).toThrow(/token/);
});

test('a dropped connection, and a server that is not Kerf, each have a code', async () => {
  const dropping = await clientOf((request) => request.destroy());
  await expect(dropping.health()).rejects.toMatchObject({ code: 'unreachable', status: undefined });
  for (const status of [200, 404]) {
    const other = await clientOf((_, response) => response.writeHead(status).end('<html>'));
    await expect(other.health()).rejects.toMatchObject({ code: 'unexpected_reply', status });
    await expect(other.events('id').next()).rejects.toMatchObject({ code: 'unexpected_reply', status });
  }
});

test('a live event of an unknown type is passed on', async () => {
  const client = await clientOf((_, response) =>
    response.setHeader('content-type', 'text/event-stream').end('data: {"type":"from.the.future"}\n\n'),
  );
  const events = client.events('id');
  expect((await events.next()).value).toEqual({ type: 'from.the.future' });
  await events.return();
});

test('events outlast a failing server, pass on unknown types, and end with the signal', async () => {
  const asked = [];
  const frame = (seq) => `id: ${seq}\ndata: {"seq":${seq},"type":"from.the.future"}\n\n`;
  const client = await clientOf((request, response) => {
    const count = asked.push(request.url.split('?')[1]);
    response.setHeader('content-type', 'text/event-stream');
    if (count === 1) response.end(frame(1) + frame(2).slice(0, -1));
    else if (count === 2) response.writeHead(503).end();
    else response.write(frame(1) + frame(2));
  });
  const stop = new AbortController();
  const seen = [];
  for await (const { seq } of client.events('id', {
    signal: stop.signal,
    onConnection: (up) => seen.push(up),
  })) {
    seen.push(seq);
    if (seq === 2) stop.abort();
  }
  expect(seen).toEqual([true, 1, false, true, 2]);
  expect(asked).toEqual(['after=0', 'after=1', 'after=1']);
});
