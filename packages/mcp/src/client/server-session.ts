import { finished } from 'node:stream/promises';
import type { Workspace } from '@kerf/sandbox';
import { ConfigError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import {
  type AuthProvider,
  Client,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { StoredLogin } from '../oauth/stored-login.ts';
import { isTooLarge, limitedFetch, MESSAGE_MAX_BYTES } from '../too-large.ts';
import type { ClientSettings, McpServerConfig } from './options.ts';

const STDERR_KEPT_CHARS = 300;

/** One session with one server. It can be ended at any time, also before it is ready. */
export interface ServerSession {
  ready: Promise<Client>;
  /** Whether the error says that the server no longer knows this session, and so did nothing. */
  wasForgotten(error: unknown): boolean;
  /** Whether the connection closed by itself, as when the server's process died. */
  hasStopped(): boolean;
  /** A sentence with the end of the server's stderr, to follow a warning. */
  stderrNote(): string;
  /** The server gets `graceMs` to exit by itself. */
  end(graceMs: number): Promise<void>;
}

interface SessionSettings extends ClientSettings {
  login: StoredLogin;
  /** Whether to ask the server for its protocol versions, in place of starting with the older handshake. */
  negotiates: boolean;
  onToolsChanged(): void;
  onStopped(stderrNote: string): void;
}

export function beginSession(
  name: string,
  server: McpServerConfig,
  { host, log, clientInfo, resolveConfig, login, negotiates, onToolsChanged, onStopped }: SessionSettings,
): ServerSession {
  const client = new Client(clientInfo, { versionNegotiation: { mode: negotiates ? 'auto' : 'legacy' } });
  client.setNotificationHandler('notifications/tools/list_changed', onToolsChanged);
  let transport: Transport | undefined;
  let running: Promise<ServerProcess> | undefined;
  let stderr = '';
  let ended: Promise<unknown> | undefined;

  let hasStopped = false;
  const stderrNote = (): string => (stderr.trim() ? ` It said: ${stderr.trim()}` : '');

  client.onerror = ({ message }): void => {
    log[isTooLarge(message) ? 'warn' : 'debug'](`MCP server ${name}: ${message}`);
  };

  /** Closing fails the call that waits for the message, as it does on stdio. */
  function onTooLarge(): void {
    log.warn(`The MCP server ${name} sent a message of over 16 MiB.`);
    void transport?.close();
  }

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
    const authProvider = config.url && !hasAuthorization(config) ? login.providerFor(config.url) : undefined;
    transport = running ? (await running).transport : httpTransport(config, authProvider, onTooLarge);
    await client.connect(transport, { timeout: server.startTimeoutMs });
    client.onclose = (): void => {
      hasStopped = true;
      if (!ended) onStopped(stderrNote());
    };
    // The SDK's own `listChanged` waits for this stream, which a proxy that buffers replies never delivers.
    if (client.getProtocolEra() === 'modern' && client.getServerCapabilities()?.tools?.listChanged) {
      client
        .listen({ toolsListChanged: true })
        .then(onToolsChanged, (error) =>
          log.debug(`MCP server ${name} will not announce changes: ${messageOf(error)}`),
        );
    }
    return client;
  }

  async function closeTransport(graceMs: number): Promise<void> {
    if (transport instanceof StreamableHTTPClientTransport)
      await untilAborted(transport.terminateSession(), AbortSignal.abort(), graceMs).catch(() => {});
    await transport?.close();
  }

  return {
    ready: start(),
    // The spec says 404. Servers that follow the SDK's examples say 400.
    wasForgotten: (error) =>
      error instanceof SdkHttpError && [400, 404].includes(error.status) && Boolean(transport?.sessionId),
    hasStopped: () => hasStopped,
    stderrNote,
    async end(graceMs) {
      client.onclose = undefined;
      ended ??= Promise.allSettled([closeTransport(graceMs), running?.then(({ end }) => end(graceMs))]);
      await ended;
    },
  };
}

export function hasAuthorization({ headers = {} }: McpServerConfig): boolean {
  return Object.keys(headers).some((name) => name.toLowerCase() === 'authorization');
}

export function httpTransport(
  { url, headers, type }: McpServerConfig,
  authProvider?: AuthProvider,
  onTooLarge?: () => void,
): Transport {
  if (url === undefined) throw new ConfigError('give either "command" or "url"');
  const options = { requestInit: { headers }, authProvider, fetch: limitedFetch(onTooLarge) };
  return type === 'sse'
    ? new SSEClientTransport(new URL(url), options)
    : new StreamableHTTPClientTransport(new URL(url), options);
}

interface ServerProcess {
  transport: Transport;
  /** Closes the server's input, waits for it to exit, and ends its child processes. */
  end(graceMs: number): Promise<void>;
}

/** The SDK's own client transport ends only the first process, and a server behind a launcher would keep this process alive. */
async function startServer(
  { command, args = [], env, cwd }: McpServerConfig & { command: string },
  host: Workspace,
  onStderr: (text: string) => void,
): Promise<ServerProcess> {
  const child = await host.spawn([command, ...args], { env, cwd });
  child.stderr.setEncoding('utf8').on('data', onStderr);
  return {
    // Both transports frame messages the same way, and the server's accepts any pair of streams.
    transport: new StdioServerTransport(child.stdout, child.stdin, { maxBufferSize: MESSAGE_MAX_BYTES }),
    async end(graceMs) {
      child.stdin.end();
      const gone = Promise.all([child.exited, finished(child.stderr)]);
      await untilAborted(gone, AbortSignal.abort(), graceMs).catch(() => {});
      await child.kill();
    },
  };
}
