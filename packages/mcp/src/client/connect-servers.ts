import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Workspace } from '@kerf/sandbox';
import { untilAborted } from '@kerf/schema/async';
import { printable } from '@kerf/schema/text';
import type { ToolSet } from 'ai';
import { type Connection, connect, type Offer } from './connect.ts';
import { DEFAULT_CLIENT_INFO, type McpClientOptions, type McpServerConfig } from './options.ts';
import { expandPrompt, listPrompts, type McpPrompt } from './prompts.ts';
import { remoteTool, safeName } from './remote-tool.ts';
import { resourceTools } from './resource-tools.ts';

/** The longest name that the model endpoints take. */
const NAME_MAX_CHARS = 64;
const REFRESH_WAIT_MS = 3000;

export interface McpServerState extends Pick<Offer, 'status' | 'problem' | 'instructions'> {
  name: string;
  /** The server's own names for its tools. */
  tools: string[];
}

export interface McpConnections extends AsyncDisposable {
  /** Each is named `mcp__<server>__<tool>`. Their order is the same at every start. A change makes a new object. */
  readonly tools: ToolSet;
  /** `tools`, after a short wait for the changes that servers have announced. Call it before each step. */
  currentTools(): Promise<ToolSet>;
  readonly servers: McpServerState[];
  listPrompts(): Promise<McpPrompt[]>;
  /** The text that `/mcp__<server>__<prompt> arguments` stands for, or `undefined` for any other input. */
  expandPrompt(input: string): Promise<string | undefined>;
  /** Ends every session, and every stdio server with all that it started. */
  dispose(): Promise<void>;
}

/** Connects to MCP servers, all at once. One that fails gives a warning, and no tools. */
export async function connectMcpServers(
  servers: Readonly<Record<string, McpServerConfig>>,
  options: McpClientOptions = {},
): Promise<McpConnections> {
  const {
    workspace,
    signal = new AbortController().signal,
    waitMs,
    host = workspace,
    log = { warn: (message) => console.warn(printable(message)), debug() {} },
    clientInfo = DEFAULT_CLIENT_INFO,
  } = options;
  const connections = Object.entries(servers)
    .filter(([, { disabled }]) => !disabled)
    .map(([name, config]) => connect(name, config, { ...options, host, log, clientInfo }));
  async function dispose(): Promise<void> {
    await Promise.all(connections.map(({ close }) => close()));
  }
  const waits = connections.map(({ name, started }) =>
    waitMs === undefined || servers[name]?.startTimeoutMs ? started : atMost(started, waitMs),
  );
  await untilAborted(Promise.all(waits), signal).catch(async (error: unknown) => {
    await dispose();
    throw error;
  });

  let offers: Offer[] = [];
  let tools: ToolSet = {};
  function latestTools(): ToolSet {
    if (connections.some(({ offer }, index) => offer !== offers[index])) {
      offers = connections.map(({ offer }) => offer);
      tools = toolsOf(connections, workspace);
    }
    return tools;
  }

  return {
    get tools() {
      return latestTools();
    },
    async currentTools() {
      const connected = connections.filter(({ offer }) => offer.status === 'connected');
      await atMost(Promise.all(connected.map(({ refreshed }) => refreshed())), REFRESH_WAIT_MS);
      return latestTools();
    },
    get servers() {
      return connections.map(({ name, offer: { status, problem, instructions, tools: own } }) => ({
        name,
        status,
        problem,
        instructions,
        tools: own.map((tool) => tool.name),
      }));
    },
    listPrompts: async () =>
      (await Promise.all(connections.map((each) => listPrompts(each).catch(() => [])))).flat(),
    expandPrompt: (input) => expandPrompt(connections, input),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

function atMost(work: Promise<unknown>, ms: number): Promise<unknown> {
  return Promise.race([work, sleep(ms, undefined, { ref: false })]);
}

function toolsOf(connections: readonly Connection[], workspace: Workspace | undefined): ToolSet {
  const tools: ToolSet = {};
  for (const connection of connections) {
    const { tools: own, hasResources } = connection.offer;
    const sources = [
      ...own.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((definition) => ({ definition })),
      ...(hasResources ? resourceTools(connection) : []),
    ];
    for (const source of sources) {
      const name = freeName(`mcp__${connection.name}__${source.definition.name}`, tools);
      tools[name] = remoteTool(name, source, connection, workspace);
    }
  }
  return tools;
}

function freeName(wanted: string, taken: ToolSet): string {
  const name = safeName(wanted);
  if (name.length <= NAME_MAX_CHARS && !(name in taken)) return name;
  const mark = `_${hash('sha256', wanted).slice(0, 8)}`;
  return name.slice(0, NAME_MAX_CHARS - mark.length) + mark;
}
