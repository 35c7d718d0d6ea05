import { untilAborted } from '@kerf/backend-contract/internal';
import {
  Client,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { log } from '../../log.ts';
import { VERSION } from '../../program.ts';
import { expandVariables } from '../../settings/expand-variables.ts';
import type { Settings } from '../../settings/load.ts';
import { isTooLarge } from '../too-large.ts';
import { type ServerProcess, startServer } from './server-process.ts';

const STDERR_KEPT_CHARS = 300;

export type ServerSettings = Settings['mcpServers'][string] & { startTimeoutMs: number };

/** One session with one server. It can be ended at any time, also before it is ready. */
export interface ServerSession {
  ready: Promise<Client>;
  /** Whether the error says that the server no longer knows this session, and so did nothing. */
  wasForgotten(error: unknown): boolean;
  /** A sentence with the end of the server's stderr, to follow a warning. */
  lastWords(): string;
  /** The server gets `graceMs` to leave by itself. */
  end(graceMs: number): Promise<void>;
}

export function beginSession(name: string, server: ServerSettings, directory: string): ServerSession {
  // Asking a local server for its newest protocol would start it twice.
  const client = new Client(
    { name: 'kerf', version: VERSION },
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
    const { command, ...rest } = expandVariables(server);
    if (command !== undefined) {
      running = startServer({ ...rest, command }, directory, (text) => {
        stderr = (stderr + text).slice(-STDERR_KEPT_CHARS);
        log.debug(`MCP server ${name}: ${text}`);
      });
    }
    transport = running ? (await running).transport : httpTransport(rest);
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
    lastWords: () => (stderr.trim() ? ` It said: ${stderr.trim()}` : ''),
    async end(graceMs) {
      client.onclose = undefined;
      ended ??= Promise.allSettled([closeTransport(graceMs), running?.then(({ end }) => end(graceMs))]);
      await ended;
    },
  };
}

function httpTransport({ url = '', headers, type }: ServerSettings): Transport {
  const options = { requestInit: { headers } };
  return type === 'sse'
    ? new SSEClientTransport(new URL(url), options)
    : new StreamableHTTPClientTransport(new URL(url), options);
}
