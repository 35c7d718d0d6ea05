import { join } from 'node:path';
import { routePath, routes } from '@kerf/protocol';
import { ConfigError } from '@kerf/schema';
import { temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { AUTHORIZED, serve, TOKEN } from '../test-support/serve.ts';
import { BODY_MAX_BYTES } from './read-input.ts';

test('every route needs the token, in either header and not in the query', async () => {
  const { raw, id } = await serve();
  for (const route of Object.values(routes)) {
    const path = routePath(route, () => id);
    for (const headers of [{}, { 'x-kerf-token': 'wrong' }, { authorization: `Basic ${TOKEN}` }]) {
      expect(await raw(route.method, `${path}?token=${TOKEN}`, headers)).toMatchObject({
        status: 401,
        code: 'unauthorized',
      });
    }
  }
  expect((await raw('GET', '/%61pi/sessions')).status).toBe(401);
  expect((await raw('GET', '/api/health', AUTHORIZED)).status).toBe(200);
  expect((await raw('GET', '/api/health', { authorization: `Bearer ${TOKEN}` })).status).toBe(200);
});

test.each([TOKEN, false])('a foreign Host or Origin gets 403, with the token set to %s', async (token) => {
  const { raw, server } = await serve([], { token });
  const { port } = new URL(server.url);
  const foreign = [
    ...['other.example', `other.example:${port}`, `127.0.0.1.other.example:${port}`].map((host) => ({
      host,
    })),
    ...[
      'https://other.example',
      'null',
      '',
      'http://localhost:1',
      'http://127.0.0.1',
      `${server.url}.other.example`,
    ].map((origin) => ({ origin })),
  ];
  for (const headers of foreign) {
    for (const [method, path] of [
      ['GET', '/'],
      ['GET', '/api/sessions'],
      ['OPTIONS', '/api/sessions'],
    ]) {
      const reply = await raw(method, path, { ...AUTHORIZED, ...headers });
      expect(reply, JSON.stringify(headers)).toMatchObject({ status: 403, code: 'forbidden' });
    }
  }
  for (const headers of [
    { origin: server.url },
    { host: `localhost:${port}`, origin: `http://localhost:${port}` },
  ]) {
    expect((await raw('GET', '/api/sessions', { ...AUTHORIZED, ...headers })).status).toBe(200);
  }
});

test('bad input gets 400 and names the field', async () => {
  const { raw, id } = await serve();
  const cases = [
    ['POST', '/sessions', '{}', 'directory'],
    ['POST', '/sessions', '{"directory":"missing"}', 'directory'],
    ['POST', '/sessions', '{"directory":"a.txt"}', 'directory'],
    ['POST', '/sessions', '{"directory":"a\\u0000b"}', 'directory'],
    ['POST', '/sessions', '{"directory":".","agent":"other"}', 'agent'],
    ['POST', '/sessions', '{"directory":', 'body'],
    ['POST', '/sessions', 'null', 'body'],
    ['POST', '/sessions', JSON.stringify({ directory: './'.repeat(2049) }), 'directory'],
    ['POST', '/sessions', JSON.stringify({ directory: '.', title: 'x'.repeat(201) }), 'title'],
    ['POST', `/sessions/${id}/prompt`, Buffer.from('{"text":"Größe"}', 'latin1'), 'body'],
    ['PATCH', `/sessions/${id}`, '{}', 'title'],
    ['POST', `/sessions/${id}/prompt`, '{"text":" "}', 'text'],
    ['POST', `/sessions/${id}/prompt`, '{"text":"x","delivery":"now"}', 'delivery'],
    ['POST', `/sessions/${id}/permissions/x/reply`, '{"reply":"yes"}', 'reply'],
    ['GET', `/sessions/${id}/events?after=-1`, undefined, 'after'],
  ];
  for (const [method, path, body, field] of cases) {
    const reply = await raw(method, `/api${path}`, AUTHORIZED, body);
    expect(reply, String(body)).toMatchObject({
      status: 400,
      field,
      message: expect.stringContaining(field),
    });
  }
  for (const encoding of ['utf8', 'utf16le']) {
    const saved = Buffer.from('\uFEFF{"directory":".","title":"Größe"}\r\n', encoding);
    expect((await raw('POST', '/api/sessions', AUTHORIZED, saved)).content).toContain('"title":"Größe"');
  }
});

test('an unknown session or route gets 404', async () => {
  const { raw } = await serve();
  const body = '{"text":"x","title":"x","reply":"once","line":"/cost","command":"true"}';
  for (const route of Object.values(routes).filter(({ path }) => path.includes('{id}'))) {
    for (const id of ['missing', '..%2Fsessions', 'x'.repeat(3000)]) {
      const hasBody = ['POST', 'PATCH'].includes(route.method);
      const reply = await raw(
        route.method,
        routePath(route, () => id),
        AUTHORIZED,
        hasBody ? body : undefined,
      );
      expect(reply, route.path).toMatchObject({ status: 404, code: 'session_not_found' });
    }
  }
  expect(await raw('GET', '/api/other', AUTHORIZED)).toMatchObject({ status: 404, code: 'not_found' });
});

test('a body past the limit gets 413, whether or not its length is declared', async () => {
  const { raw, client, id } = await serve();
  const text = 'x'.repeat(BODY_MAX_BYTES);
  const chunked = { ...AUTHORIZED, 'transfer-encoding': 'chunked', connection: 'keep-alive' };
  expect((await raw('POST', `/api/sessions/${id}/prompt`, chunked, JSON.stringify({ text }))).status).toBe(
    413,
  );
  for (const size of [1, 8]) {
    await expect(client.prompt(id, { text: text.repeat(size) })).rejects.toMatchObject({
      status: 413,
      code: 'too_large',
    });
  }
  expect(await client.messages(id)).toEqual([]);
});

test('the page needs no token, has a strict policy, and is all that is served', async () => {
  const folder = await temporaryProject({ 'page/index.html': '<p>page</p>', 'beside.txt': 'private' });
  const { raw } = await serve([], { pageDirectory: join(folder, 'page') });
  const page = await raw('GET', '/');
  expect(page.content).toBe('<p>page</p>');
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers['content-security-policy']).not.toMatch(/unsafe|\*|data:/);
  for (const path of ['/../beside.txt', '/%2e%2e/beside.txt', '/..%2fbeside.txt', '/%', '/a%00']) {
    expect((await raw('GET', path)).status, path).toBeOneOf([400, 404]);
  }
});

test('a port that is taken, or a token that no header can carry, is a ConfigError', async () => {
  const { server, start } = await serve();
  await expect(start(Number(new URL(server.url).port))).rejects.toThrow(/Can't listen on port/);
  await expect(serve([], { token: 'two words' })).rejects.toBeInstanceOf(ConfigError);
});
