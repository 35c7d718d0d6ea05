import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { ConfigError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { createHandlers } from './handlers.ts';
import { createApp } from './http/create-app.ts';
import { SECURITY_HEADERS } from './http/guards.ts';
import { optionsSchema, type ServerOptions } from './options.ts';
import { createSessionHost } from './sessions/hosted-session.ts';

const LOOPBACK = '127.0.0.1';
const IDLE_MS = 30_000;
/** With Node's 5 s, a busy server closes connections just as clients reuse them, and their requests fail. */
const KEEP_ALIVE_MS = 300_000;
/** Node accepts one connection for each pass of its event loop, so under load the default backlog of 511 overflows. */
const BACKLOG = 4096;
/** At shutdown, how long readers have to receive the last events. */
const SHUTDOWN_GRACE_MS = 1000;

export interface RunningServer extends AsyncDisposable {
  url: string;
  /** Absent when the server takes none. */
  token: string | undefined;
  /** Ends each turn, tells the readers, frees the sessions and stops listening. */
  dispose(): Promise<void>;
}

/** Serves sessions on loopback. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  parseOptions('the server', optionsSchema, options);
  const { sessions, pageDirectory, port = 0, idleMs = IDLE_MS, onError = console.error } = options;
  const token = options.token === false ? undefined : (options.token ?? randomBytes(24).toString('hex'));
  const host = createSessionHost({ sessions, idleMs, onError });
  const { encode, hide } = redactingStringify();
  hide(options.secrets ?? []);
  const handlers = createHandlers(host, options, hide);
  const app = createApp({ handlers, host, encode, token, pageDirectory, onError });
  const listener = getRequestListener(app.fetch, {
    overrideGlobalObjects: false,
    autoCleanupIncoming: false,
  });
  const headers = new Map(Object.entries({ ...SECURITY_HEADERS, 'cache-control': 'no-store' }));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    listener(request, response.setHeaders(headers)),
  );
  await listen(server, port);

  async function stop(): Promise<void> {
    const closed = once(server.close(), 'close');
    await host.close();
    const sweep = setInterval(() => server.closeIdleConnections(), 10);
    const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
  }

  let stopping: Promise<void> | undefined;
  const dispose = (): Promise<void> => (stopping ??= stop());
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return { url, token, dispose, [Symbol.asyncDispose]: dispose };
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen({ port, host: LOOPBACK, backlog: BACKLOG }), 'listening');
  } catch (cause) {
    throw new ConfigError(`Can't listen on port ${port} (${messageOf(cause)}). Choose another.`, { cause });
  }
}

/** A `JSON.stringify` that redacts from every string the secrets that it has been told to hide. */
function redactingStringify(): { encode(value: unknown): string; hide(more: readonly string[]): void } {
  let secrets: string[] = [];
  let escaped: string[] = [];
  const redact = (_: string, value: unknown): unknown =>
    typeof value === 'string'
      ? secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), value)
      : value;
  return {
    encode(value) {
      const json = JSON.stringify(value);
      return escaped.some((secret) => json.includes(secret)) ? JSON.stringify(value, redact) : json;
    },
    hide(more) {
      secrets = [...new Set([...secrets, ...more])];
      escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
    },
  };
}
