import { once } from 'node:events';
import { createServer as httpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { hasBubblewrap, temporaryFolder } from '@kerf/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { listen, openConfined } from '../test-support/open-confined.ts';
import { createGate } from './gate.ts';
import { canonicalHost, parseHostRule } from './host-rules.ts';
import { createProxy, upstreamOf } from './proxy.ts';

afterEach(() => vi.unstubAllEnvs());

const never = new Promise(() => {});
const resolvesTo = (address) => async () => [{ address, family: address.includes(':') ? 6 : 4 }];
const site = { host: 'site.test', port: 443 };

test.each(['127.0.0.1', '10.1.2.3', '169.254.1.1', '::1', '::ffff:10.0.0.1', 'fd00::1', '0.0.0.0'])(
  'an allowed name that resolves to %s needs an entry for the address',
  async (address) => {
    await expect(
      createGate({ allowHosts: ['*.test'] }, resolvesTo(address)).admit(site, never),
    ).rejects.toThrow(`private address ${address}`);
  },
);

test('entries match by name and port, in any spelling, and bad ones are named', async () => {
  const gate = createGate({ allowHosts: ['Site.Test.:443', '10.1.2.3'] }, resolvesTo('10.1.2.3'));
  expect(await gate.admit(site, never)).toHaveLength(1);
  for (const other of [{ port: 80 }, { host: 'evilsite.test' }, { host: 'a.site.test' }]) {
    await expect(gate.admit({ ...site, ...other }, never)).rejects.toThrow('not allowed');
  }
  expect(['0x7f.1', '2130706433', '[0::1]'].map(canonicalHost)).toEqual(['127.0.0.1', '127.0.0.1', '::1']);
  for (const entry of ['https://site.test', '*', 'a b', 'site.test:0', 'localhost'])
    expect(() => parseHostRule(entry)).toThrow(entry);
});

test('a host is asked about once, is not looked up before a yes, and a no lasts one command', async () => {
  const [askHost, resolve] = [
    vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true),
    vi.fn(resolvesTo('192.0.2.77')),
  ];
  const gate = createGate({ askHost }, resolve);
  const end = gate.watch();
  await Promise.allSettled([gate.admit(site, never), gate.admit(site, never)]);
  await expect(gate.admit(site, never)).rejects.toThrow('site.test:443');
  expect([[...end().keys()], askHost.mock.calls.length, resolve.mock.calls, gate.isOpen]).toEqual([
    ['site.test:443'],
    1,
    [],
    false,
  ]);
  gate.watch();
  await gate.admit(site, never);
  await gate.admit(site, never);
  expect([askHost.mock.calls.length, gate.isOpen]).toEqual([2, true]);
});

test('a question outlasts a client that gives up, and is withdrawn when the command ends', async () => {
  const askHost = vi.fn(() => never);
  const gate = createGate({ askHost }, resolvesTo('192.0.2.77'));
  const end = gate.watch();
  gate.admit(site, Promise.resolve());
  await vi.waitFor(() => expect(askHost).toHaveBeenCalled());
  const { signal } = askHost.mock.calls[0][1];
  expect(signal.aborted).toBe(false);
  end();
  expect(signal.aborted).toBe(true);
});

test("the user's own proxy carries what is allowed, with its password", async () => {
  const upstream = httpServer((request, response) => response.end(`got ${request.url}`)).on(
    'connect',
    (request, socket) =>
      socket.end(`HTTP/1.1 200 OK\r\n\r\n${request.url} ${request.headers['proxy-authorization']}`),
  );
  const all_proxy = `http://me:pw@127.0.0.1:${await listen(upstream)}`;
  const port = await listen(
    createServer(
      createProxy(
        createGate({ allowHosts: ['site.test'] }, async () => []),
        upstreamOf({ all_proxy }),
      ),
    ),
  );
  const send = (line) => {
    const socket = connect(port, '127.0.0.1');
    socket.write(`${line} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n`);
    return text(socket);
  };
  expect(await send('CONNECT site.test:443')).toContain(`site.test:443 Basic ${btoa('me:pw')}`);
  expect(await send('GET http://site.test/a?b')).toContain('got http://site.test/a?b');
  expect(await send('CONNECT other.test:443')).toMatch(/^HTTP\/1.1 403 .*other.test:443/);
  expect(upstreamOf({ all_proxy, NO_PROXY: '.test' })(site, true)).toBeUndefined();
});

describe.skipIf(!hasBubblewrap())('under bubblewrap (skipped where it does not run)', () => {
  const read = (address) =>
    `node -e "net.connect(${address}).on('error', (e) => console.log(e.code)).pipe(process.stdout)"`;

  test("the host's servers are out of reach by port, socket and proxy, unless their port is allowed", async () => {
    const root = temporaryFolder();
    const greeter = () => createServer((socket) => socket.end('greeting'));
    const [closed, allowed] = [
      await listen(httpServer((_, response) => response.end('STANDIN'))),
      await listen(greeter()),
    ];
    await listen(greeter(), `${root}/host.sock`);
    const askHost = vi.fn(async () => false);
    const { run } = await openConfined(root, { allowHosts: [`localhost:${allowed}`], askHost });
    expect((await run(read(`${allowed}, 'localhost'`))).output).toBe('greeting');
    expect((await run(read("'host.sock'"))).output).toMatch(/^E[A-Z]+\n$/);
    expect((await run(`curl -sS http://127.0.0.1:${closed}`)).explanation).toContain(
      'localhost of their own',
    );
    const { output, refusedHosts } = await run(`for flag in -s -sp; do
      for host in localhost 127.1 [::1] site.test; do curl $flag --noproxy '' http://$host:${closed}; done; done`);
    expect(output).not.toContain('STANDIN');
    expect(refusedHosts).toEqual(
      ['localhost', '127.0.0.1', '[::1]', 'site.test'].map((host) => `${host}:${closed}`),
    );
    expect(askHost.mock.calls.map(([request]) => request)).toEqual([{ host: 'site.test', port: closed }]);
  });

  test("a command's server is reached by later commands and from the host, until it ends", async () => {
    const { run, workspace } = await openConfined(temporaryFolder());
    const script =
      "const s = net.createServer((c) => c.end('own')).listen(0, '127.0.0.1', () => console.log('%s', s.address().port))";
    const server = await workspace.spawn(['node', '-e', script]);
    const port = Number((await once(server.stdout, 'data'))[0]);
    expect((await run(read(`${port}, '127.0.0.1'`))).output).toBe('own');
    const fromHost = () => text(connect(port, '127.0.0.1'));
    await vi.waitFor(async () => expect(await fromHost()).toBe('own'), 10_000);
    await server.kill();
    await vi.waitFor(() => expect(fromHost()).rejects.toThrow('ECONNREFUSED'), 10_000);
  });
});
