import { messageOf, untilAborted } from '@kerf/schema/utils';
import type { Client, Tool } from '@modelcontextprotocol/client';
import type { ClientSettings, McpServerConfig } from './options.ts';
import { beginSession, type ServerSession } from './server-session.ts';

const START_TIMEOUT_MS = 10_000;
const EXIT_WAIT_MS = 2000;

export interface Connection {
  name: string;
  isLocal: boolean;
  /** Empty for a server that did not start. */
  tools: Tool[];
  /** Sends a request, and sends it again in a new session if the server has forgotten the old one. */
  ask<Result>(request: (client: Client) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Never fails: a server that is slow or dead gives a warning, and no tools. */
export async function connect(
  name: string,
  config: McpServerConfig,
  settings: ClientSettings,
): Promise<Connection> {
  const { log, signal } = settings;
  const { startTimeoutMs = START_TIMEOUT_MS } = config;
  const begin = (): ServerSession => beginSession(name, { ...config, startTimeoutMs }, settings);
  let session = begin();
  // An old session stays open, since other calls may still be waiting for its answers.
  const sessions = [session];

  async function listTools(): Promise<Tool[]> {
    const client = await session.ready;
    if (!client.getServerCapabilities()?.tools) return [];
    const { tools } = await client.listTools(undefined, { timeout: startTimeoutMs });
    client.onclose = (): void =>
      log.warn(`The MCP server ${name} has stopped, so its tools will fail.${session.stderrNote()}`);
    return tools;
  }

  async function ask<Result>(request: (client: Client) => Promise<Result>): Promise<Result> {
    const used = session;
    const client = await used.ready.catch(() => undefined);
    try {
      if (client) return await request(client);
    } catch (error) {
      if (!used.wasForgotten(error)) throw error;
    }
    if (session === used) {
      session = begin();
      sessions.push(session);
    }
    return request(await session.ready);
  }

  async function close(): Promise<void> {
    await Promise.all(sessions.map(({ end }) => end(EXIT_WAIT_MS)));
  }

  const connection = { name, isLocal: config.command !== undefined, ask, close };
  const late = AbortSignal.timeout(startTimeoutMs);
  const givenUp = signal ? AbortSignal.any([late, signal]) : late;
  try {
    return { ...connection, tools: await untilAborted(listTools(), givenUp) };
  } catch (error) {
    const cause = late.aborted
      ? `did not answer in ${startTimeoutMs} ms (raise its "startTimeoutMs")`
      : `failed (${messageOf(error)})`;
    // A dead server's last lines on stderr may come after the end of its output.
    await session.end(givenUp.aborted ? 0 : EXIT_WAIT_MS);
    if (!signal?.aborted)
      log.warn(`The MCP server ${name} ${cause}, so its tools are left out.${session.stderrNote()}`);
    return { ...connection, tools: [] };
  }
}
