import { ConfigError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/utils';
import {
  Client,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { isTooLarge } from '../too-large.ts';
import type { ClientSettings, McpServerConfig } from './options.ts';
import { type ServerProcess, startServer } from './server-process.ts';

const STDERR_KEPT_CHARS = 300;

/** One session with one server. It can be ended at any time, also before it is ready. */
export interface ServerSession {
  ready: Promise<Client>;
  /** Whether the error says that the server no longer knows this session, and so did nothing. */
  wasForgotten(error: unknown): boolean;
  /** A sentence with the end of the server's stderr, to follow a warning. */
  stderrNote(): string;
  /** The server gets `graceMs` to leave by itself. */
  end(graceMs: number): Promise<void>;
}

export function beginSession(
  name: string,
  server: McpServerConfig,
  { host, log, clientInfo, resolveConfig }: ClientSettings,
): ServerSession {
  // Asking a local server for its newest protocol would start it twice.
  const client = new Client(
    clientInfo,
    server.command !== undefined || server.type === 'sse' ? {} : { versionNegotiation: { mode: 'auto' } },
  );
  let transport: Transport | undefined;
  let running: Promise<ServerProcess> | undefined;
  let stderr = '';
  let ended: Promise<unknown> | undefined;

  client.onerror = ({ message }): void => {
    log[isTooLarge(message) ? 'warn' : 'debug'](`MCP server ${name}: ${message}`);
  };

  async function start(): Promise<Client> {
    const config = (await resolveConfig?.(server)) ?? server;
    if (ended) throw new Error('it was ended before it started');
    const { command } = config;
    if (command !== undefined) {
      if (!host) throw new ConfigError('a server on stdio needs a workspace to run in');
      running = startServer({ ...config, command }, host, (text) => {
        stderr = (stderr + text).slice(-STDERR_KEPT_CHARS);
        log.debug(`MCP server ${name}: ${text}`);
      });
    }
    transport = running ? (await running).transport : httpTransport(config);
    await client.connect(transport, { timeout: server.startTimeoutMs });
    return client;
  }

  async function closeTransport(graceMs: number): Promise<void> {
    if (transport instanceof StreamableHTTPClientTransport)
      await untilAborted(transport.terminateSession(), AbortSignal.abort(), graceMs).catch(() => {});
    await transport?.close();
  }

  return {
    ready: start(),
    wasForgotten: (error) =>
      error instanceof SdkHttpError && error.status === 404 && Boolean(transport?.sessionId),
    stderrNote: () => (stderr.trim() ? ` It said: ${stderr.trim()}` : ''),
    async end(graceMs) {
      client.onclose = undefined;
      ended ??= Promise.allSettled([closeTransport(graceMs), running?.then(({ end }) => end(graceMs))]);
      await ended;
    },
  };
}

function httpTransport({ url, headers, type }: McpServerConfig): Transport {
  if (url === undefined) throw new ConfigError('give either "command" or "url"');
  const options = { requestInit: { headers } };
  return type === 'sse'
    ? new SSEClientTransport(new URL(url), options)
    : new StreamableHTTPClientTransport(new URL(url), options);
}
