import type { LookupAddress } from 'node:dns';
import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from 'node:http';
import { request as secureRequest } from 'node:https';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { messageOf } from '@kerf/schema/text';
import type { HostRequest } from '../../options.ts';
import { type Gate, Refusal } from './gate.ts';
import { authority, canonicalHost, isLoopback } from './host-rules.ts';
import { splice } from './splice.ts';

/** The user's own proxy for a connection, if there is one. */
export type Upstream = (target: HostRequest, secure: boolean) => URL | undefined;

/** An HTTP proxy that lets through what `gate` admits. It gives the function that takes a client's connection. */
export function createProxy(gate: Gate, upstream: Upstream): (client: Socket) => void {
  async function tunnel(message: IncomingMessage, client: Socket, head: Buffer): Promise<void> {
    const [, name = '', port = ''] = /^(\[.*\]|[^:/@]+):(\d+)$/.exec(message.url ?? '') ?? [];
    const target = targetOf(name, port);
    // A client that gives up only ends its half, which nobody reads yet.
    const gone = new Promise((resolve) => client.once('close', resolve).once('end', resolve));
    const addresses = await gate.admit(target, gone);
    const proxy = upstream(target, true);
    const server = await (proxy ? tunnelThrough(proxy, target) : dial(target, addresses));
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    server.write(head);
    splice(client, server);
  }

  async function forward(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(message.url ?? '');
    if (url?.protocol !== 'http:') throw new Error('This proxy takes CONNECT and http: addresses.');
    const target = targetOf(url.hostname, url.port || '80');
    const addresses = await gate.admit(target, new Promise((resolve) => response.once('close', resolve)));
    const proxy = upstream(target, false);
    const options = { method: message.method, headers: { ...endToEnd(message.headers), host: url.host } };
    const path = url.pathname + url.search;
    const server = proxy ? undefined : await dial(target, addresses);
    const outgoing = proxy
      ? requestTo(proxy, { ...options, path: url.origin + path })
      : request({ ...options, path, createConnection: () => server });
    response.on('close', () => outgoing.destroy());
    message.pipe(outgoing.on('error', () => response.headersSent && response.destroy()));
    const [reply] = (await once(outgoing, 'response')) as [IncomingMessage];
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)), () => {});
  }

  const statusOf = (error: unknown): number => (error instanceof Refusal ? 403 : 502);
  const server = createServer({ requestTimeout: 0 }, (message, response) => {
    forward(message, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(statusOf(error), { 'content-type': 'text/plain' }).end(`${messageOf(error)}\n`);
    });
  }).on('connect', (message, client: Socket, head) => {
    tunnel(message, client, head).catch((error: unknown) => {
      // Most clients show only the status line.
      client.end(
        `HTTP/1.1 ${statusOf(error)} ${messageOf(error).replace(/[^ -~]/g, ' ')}\r\ncontent-length: 0\r\n\r\n`,
      );
    });
  });
  return (client) =>
    server.emit(
      'connection',
      client.unref().on('error', () => {}),
    );
}

/** Reads the proxy variables as curl does. `fallback` is used where they name none. */
export function upstreamOf(env: NodeJS.ProcessEnv, fallback?: string): Upstream {
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const exempt = (variable('no_proxy') ?? '')
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ''));
  return (target, secure) => {
    const address = variable(secure ? 'https_proxy' : 'http_proxy') || variable('all_proxy') || fallback;
    const names = [target.host, authority(target)];
    const isExempt = exempt.some(
      (entry) => entry === '*' || names.some((name) => `.${name}`.endsWith(`.${entry}`)),
    );
    if (!address || isExempt || isLoopback(target.host)) return undefined;
    const url = URL.parse(address.includes('://') ? address : `http://${address}`);
    if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
    throw new Error("The user's proxy is not an http or https address, so confined commands can't use it.");
  };
}

function targetOf(name: string, port: string): HostRequest {
  const host = canonicalHost(name);
  if (!host || Number(port) < 1 || Number(port) > 65_535)
    throw new Error('The request names no host and port.');
  return { host, port: Number(port) };
}

async function dial({ host, port }: HostRequest, addresses: LookupAddress[]): Promise<Socket> {
  if (addresses.length === 0) throw new Error(`The name ${host} could not be resolved.`);
  const socket = connect({
    host,
    port,
    autoSelectFamily: true,
    lookup: (_host, _options, found) => process.nextTick(found, null, addresses),
  });
  await once(socket, 'connect');
  return socket;
}

async function tunnelThrough(proxy: URL, target: HostRequest): Promise<Socket> {
  const path = authority(target);
  const outgoing = requestTo(proxy, { method: 'CONNECT', path, headers: { host: path } }).end();
  const [reply, socket, head] = (await once(outgoing, 'connect')) as [IncomingMessage, Socket, Buffer];
  if (reply.statusCode !== 200) {
    socket.destroy();
    throw new Error(`The user's proxy answered ${reply.statusCode} for ${path}.`);
  }
  socket.unshift(head);
  return socket;
}

function requestTo(
  proxy: URL,
  options: { method?: string; path: string; headers: IncomingHttpHeaders },
): ReturnType<typeof request> {
  const { auth, hostname, port } = urlToHttpOptions(proxy);
  const headers = {
    ...options.headers,
    ...(auth && { 'proxy-authorization': `Basic ${Buffer.from(auth).toString('base64')}` }),
  };
  const direct = { ...options, hostname, port, headers, agent: false };
  // Left alone, Node would check the proxy's certificate against the Host header.
  return proxy.protocol === 'https:'
    ? secureRequest({ ...direct, servername: hostname ?? '' })
    : request(direct);
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !/^(proxy-.*|connection|keep-alive|upgrade)$/.test(name)),
  );
}

/** The variables that send commands through the proxy. */
export function proxyVariables(port: number, env: Readonly<Record<string, string>>): Record<string, string> {
  const overrides = Object.keys(env).filter((name) =>
    /^(npm_config_(https?_)?|pip_|cargo_http_|all_)proxy$/i.test(name),
  );
  const names = [
    'HTTP_PROXY',
    'HTTPS_PROXY',
    'http_proxy',
    'https_proxy',
    'YARN_HTTP_PROXY',
    'YARN_HTTPS_PROXY',
  ];
  const direct = 'localhost,127.0.0.1,::1,0.0.0.0';
  return {
    ...Object.fromEntries([...names, ...overrides].map((name) => [name, `http://127.0.0.1:${port}`])),
    NO_PROXY: direct,
    no_proxy: direct,
    NODE_USE_ENV_PROXY: '1',
  };
}
