import { beforeEach, expect, test, vi } from 'vitest';
import { answer, fetcher, LOOPBACK, serve, serveProxy, withoutProxy } from '../test-support/servers.ts';

beforeEach(withoutProxy);

const refusal = { code: 'validation' };
const at =
  (...addresses: string[]) =>
  async () =>
    addresses.map((address) => ({ address, family: 4 }));
/** Makes no connection. */
const stub = () => vi.fn(async () => new Response('stub'));

test.each([
  'file:///a',
  'site.test',
  'http://user:word@site.test',
  'http://127.1',
  'http://0x7f000001',
  'http://[::ffff:127.0.0.1]',
  'http://[::1]',
  'http://site.test',
])('%s is refused before any request', async (url) => {
  const fetch = stub();
  await expect(fetcher({ fetch, allowAddresses: [] })(url)).rejects.toMatchObject(refusal);
  expect(fetch).not.toHaveBeenCalled();
});

test('one private address among public ones refuses the host', async () => {
  const fetch = stub();
  await expect(fetcher({ fetch, lookup: at('1.2.3.4', '10.0.0.1') })('http://a.test')).rejects.toMatchObject(
    refusal,
  );
  expect((await fetcher({ fetch, lookup: at('1.2.3.4') })('http://a.test')).content).toBe('stub');
  expect(fetch).toHaveBeenCalledOnce();
});

test('allowUrl decides first', async () => {
  const { url, requests } = await serve(answer('page'));
  await expect(fetcher({ allowUrl: () => false })(url)).rejects.toMatchObject(refusal);
  await expect(fetcher({ allowUrl: () => undefined, allowAddresses: [] })(url)).rejects.toMatchObject(
    refusal,
  );
  expect(requests).toHaveLength(0);
  expect((await fetcher({ allowUrl: async () => true, allowAddresses: [] })(url)).content).toBe('page');
});

test('redirects are resolved, checked and followed, five at most', async () => {
  const inner = await serve(answer('private'));
  const { url } = await serve((request, response) => {
    const left = Number(request.url.slice(1));
    const places = { '/a/b/': '../start/', '/in': inner.url, '/file': 'file:///a' };
    const location = places[request.url] ?? (left > 0 && `/${left - 1}`);
    if (location) response.writeHead(302, { location }).end();
    else answer('<a href="next">on</a>')(request, response);
  });
  const webFetch = fetcher({ allowAddresses: [], allowUrl: ({ origin }) => origin === url || undefined });
  expect(await webFetch(`${url}/a/b/`)).toMatchObject({
    url: `${url}/a/start/`,
    content: `[on](${url}/a/start/next)`,
  });
  expect((await webFetch(`${url}/5`)).url).toBe(`${url}/0`);
  await expect(webFetch(`${url}/6`)).rejects.toMatchObject({ code: 'web_request' });
  await expect(webFetch(`${url}/in`)).rejects.toMatchObject(refusal);
  await expect(webFetch(`${url}/file`)).rejects.toMatchObject(refusal);
  expect(inner.requests).toHaveLength(0);
});

test('it connects to the address that was checked, and verifies the name', async () => {
  const { url, port, requests } = await serve(answer('page'), { secure: true });
  const lookup = vi.fn(at('127.0.0.2')).mockResolvedValueOnce(LOOPBACK);
  expect((await fetcher({ lookup })(url)).content).toBe('page');
  expect([lookup.mock.calls, requests[0].headers.host]).toEqual([[['site.test']], `site.test:${port}`]);
  await expect(fetcher()(`https://other.test:${port}`)).rejects.toThrow('ERR_TLS_CERT_ALTNAME_INVALID');
});

test('the proxy variables are honoured', async () => {
  const [plain, secure] = [await serve(answer('plain')), await serve(answer('secure'), { secure: true })];
  const [first, second] = [await serveProxy(), await serveProxy()];
  vi.stubEnv('HTTP_PROXY', `http://localhost:${first.port}`);
  vi.stubEnv('https_proxy', `127.0.0.1:${second.port}`);
  for (const noProxy of ['', 'other.test, .test']) {
    vi.stubEnv('NO_PROXY', noProxy);
    expect((await fetcher()(plain.url)).content).toBe('plain');
    expect((await fetcher()(secure.url)).content).toBe('secure');
    expect([first.asked, second.asked]).toEqual([
      [`GET ${plain.url}/`],
      [`CONNECT site.test:${secure.port}`],
    ]);
  }
});

test('behind a proxy that makes up addresses, the refusal names allowAddresses, which lets them through', async () => {
  const { url } = await serve(answer('page'));
  const proxy = await serveProxy();
  vi.stubEnv('HTTP_PROXY', `http://127.0.0.1:${proxy.port}`);
  const lookup = at('198.18.0.7');
  await expect(fetcher({ lookup })(url)).rejects.toThrow('allowAddresses');
  expect(proxy.asked).toEqual([]);
  expect((await fetcher({ lookup, allowAddresses: ['198.18.0.0/15'] })(url)).content).toBe('page');
});
