import { untilAborted } from '@kerf/backend-contract/internal';
import { messageOf } from '@kerf/schema/internal';
import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client';
import { log } from '../../log.ts';
import { VERSION } from '../../program.ts';
import { expandVariables } from '../../settings/expand-variables.ts';
import type { Settings } from '../../settings/load.ts';
import { type ServerProcess, startServer } from './server-process.ts';

const START_TIMEOUT_MS = 10_000;
const STDERR_KEPT_CHARS = 300;

export type ServerSettings = Settings['mcpServers'][string];

export interface Connection {
  name: string;
  client: Client;
  isLocal: boolean;
  /** Empty for a server that did not start. */
  tools: Tool[];
  close(): Promise<void>;
}

/** Never fails: a server that is slow or dead gives a warning, and no tools. */
export async function connect(name: string, server: ServerSettings, directory: string): Promise<Connection> {
  const isLocal = server.command !== undefined;
  const { startTimeoutMs = START_TIMEOUT_MS } = server;
  // Asking a local server for its newest protocol would start it twice.
  const client = new Client(
    { name: 'kerf', version: VERSION },
    isLocal || server.type === 'sse' ? {} : { versionNegotiation: { mode: 'auto' } },
  );
  let transport: Transport | undefined;
  let running: Promise<ServerProcess> | undefined;
  let stderr = '';
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    client.onclose = undefined;
    closed ??= Promise.allSettled([transport?.close(), running?.then(({ end }) => end())]).then(() => {});
    return closed;
  };
  const lastWords = (): string => (stderr.trim() ? ` It said: ${stderr.trim()}` : '');

  client.onerror = ({ message }): void => {
    const isTooLarge = message.includes('exceeded maximum size');
    log[isTooLarge ? 'warn' : 'debug'](`MCP server ${name}: ${message}`);
  };

  async function start(): Promise<Tool[]> {
    const { command, ...rest } = expandVariables(server);
    if (command !== undefined) {
      running = startServer({ ...rest, command }, directory, (text) => {
        stderr = (stderr + text).slice(-STDERR_KEPT_CHARS);
        log.debug(`MCP server ${name}: ${text}`);
      });
    }
    transport = running ? (await running).transport : httpTransport(rest);
    await client.connect(transport, { timeout: startTimeoutMs });
    return client.getServerCapabilities()?.tools ? (await client.listTools()).tools : [];
  }

  const late = AbortSignal.timeout(startTimeoutMs);
  try {
    const tools = await untilAborted(start(), late);
    client.onclose = (): void =>
      log.warn(`The MCP server ${name} has stopped, so its tools will fail.${lastWords()}`);
    return { name, client, isLocal, tools, close };
  } catch (error) {
    const cause = late.aborted
      ? `did not answer in ${startTimeoutMs} ms (raise its "startTimeoutMs")`
      : `failed (${messageOf(error)})`;
    const closing = close();
    // A dead server's last words may come after the end of its output.
    if (!late.aborted) await closing;
    log.warn(`The MCP server ${name} ${cause}, so its tools are left out.${lastWords()}`);
    return { name, client, isLocal, tools: [], close };
  }
}

function httpTransport({ url = '', headers, type }: ServerSettings): Transport {
  const options = { requestInit: { headers } };
  return type === 'sse'
    ? new SSEClientTransport(new URL(url), options)
    : new StreamableHTTPClientTransport(new URL(url), options);
}
