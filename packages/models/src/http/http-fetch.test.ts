import { expect, test } from 'vitest';
import { serve } from '../test-support/serve.ts';
import { httpFetch } from './http-fetch.ts';
import { httpRequest } from './http-request.ts';
import { proxyFor } from './proxy.ts';

test('a redirect is not followed, since the key would go with it', async () => {
  const elsewhere = await serve({});
  const { url } = await serve({
    '/': (response) => void response.writeHead(307, { location: elsewhere.url }).end(),
  });
  expect((await httpFetch(httpRequest({}))(url)).status).toBe(307);
  expect(elsewhere.requests).toEqual([]);
});

test('HTTPS_PROXY gets a tunnel with its own password, and never the key', async () => {
  const [proxy, target] = [await serve({}), await serve({})];
  const tunnels = [];
  proxy.server.on('connect', ({ url, headers }, socket) => {
    tunnels.push({ url, headers });
    socket.end('HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n');
  });
  const { host } = new URL(target.url);
  const env = { HTTPS_PROXY: proxy.url.replace('//', '//me:pw@') };
  const send = (env) =>
    httpFetch(httpRequest(env))(`https://${host}/v1`, { headers: { authorization: 'the-key' } });
  expect((await send(env)).status).toBe(502);
  await expect(send({ ...env, NO_PROXY: '127.0.0.1' })).rejects.toThrow('fetch failed');
  expect(tunnels).toMatchObject([
    { url: host, headers: { 'proxy-authorization': `Basic ${btoa('me:pw')}` } },
  ]);
  expect(JSON.stringify(tunnels)).not.toContain('the-key');
});

test.each([
  ['https://api.example.com', '', true],
  ['https://api.example.com', '*', false],
  ['https://api.example.com', 'other.org, .Example.com', false],
  ['https://api.example.com', '*.example.com', false],
  ['https://api.example.com', 'example.com:443', false],
  ['https://api.example.com', 'example.com:8443', true],
  ['https://badexample.com', 'example.com', true],
  ['https://[::1]', '::1', false],
  ['http://gpu.example.com', '', true],
  ['http://localhost:11434', '', false],
])('%s with no_proxy=%s uses the proxy: %s', (url, no_proxy, isProxied) => {
  const env = { https_proxy: 'proxy:3128', HTTP_PROXY: 'proxy:3128', no_proxy };
  expect(proxyFor(new URL(url), env)?.href).toBe(isProxied ? 'http://proxy:3128/' : undefined);
});

test('a list of models is read only up to 32 MiB', async () => {
  const { url } = await serve({ '/': 'x'.repeat(40 * 2 ** 20) });
  const { length } = await (await httpFetch(httpRequest({}))(url)).text();
  expect(Math.floor(length / 2 ** 20)).toBe(32);
});
