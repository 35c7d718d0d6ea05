import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { temporaryFolder } from '@kerf/testing';
import { onTestFinished, vi } from 'vitest';
import type { WebToolsOptions } from '../options.ts';
import { webTools } from '../web-tools.ts';

export const LOOPBACK = [{ address: '127.0.0.1', family: 4 }];

/** Keeps this machine's own proxy out of a test. */
export function withoutProxy() {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy']) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), undefined);
  }
}

/** `web_fetch`, where loopback is allowed and every name leads there. */
export function fetcher(options: WebToolsOptions = {}) {
  const tool = webTools({
    allowAddresses: ['127.0.0.1/32'],
    lookup: async () => LOOPBACK,
    ...options,
  }).web_fetch;
  return (url: string, input = {}, abortSignal?: AbortSignal) =>
    tool.execute({ url, ...input }, { toolCallId: 'call', messages: [], abortSignal });
}

async function listen(server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return server.address().port;
}

/** A server on loopback. With `secure`, it has a certificate for `site.test` that this test trusts. */
export async function serve(listener: RequestListener, { secure = false } = {}) {
  const requests = [];
  const record: RequestListener = (request, response) => {
    requests.push(request);
    listener(request, response);
  };
  const port = await listen(secure ? createSecureServer(trustedCertificate(), record) : createServer(record));
  return { url: `${secure ? 'https' : 'http'}://site.test:${port}`, port, requests };
}

export function answer(body: string | Uint8Array, type = 'text/html', headers = {}): RequestListener {
  return (_, response) =>
    response.writeHead(200, { ...(type && { 'content-type': type }), ...headers }).end(body);
}

/** An HTTP proxy that takes every name for loopback. */
export async function serveProxy() {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(`${request.method} ${request.url}`);
    const { port, pathname: path } = new URL(request.url);
    forward({ host: '127.0.0.1', port, path, headers: request.headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ).end();
  }).on('connect', (request, socket) => {
    asked.push(`CONNECT ${request.url}`);
    const target = connect(Number(request.url.split(':')[1]), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(target).pipe(socket);
    });
    for (const end of [socket, target]) end.on('error', () => end.destroy());
  });
  return { port: await listen(server), asked };
}

function trustedCertificate() {
  const cwd = temporaryFolder();
  const command = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -days 1 -subj /CN=site.test';
  execFileSync('openssl', [...command.split(' '), '-addext', 'subjectAltName=DNS:site.test'], {
    cwd,
    stdio: 'pipe',
  });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(`${cwd}/${name}`, 'utf8'));
  const usual = getCACertificates();
  setDefaultCACertificates([cert]);
  onTestFinished(() => setDefaultCACertificates(usual));
  return { key, cert };
}
