import { hash } from 'node:crypto';
import { printable } from '@kerf/schema/utils';
import type { ToolSet } from 'ai';
import { connect } from './connect.ts';
import type { McpClientOptions, McpServerConfig } from './options.ts';
import { remoteTool } from './remote-tool.ts';

/** The longest name that the model endpoints take. */
const NAME_MAX_CHARS = 64;

export interface McpConnections extends AsyncDisposable {
  /** Each is named `mcp__<server>__<tool>`. Their order is the same at every start. */
  tools: ToolSet;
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
    signal,
    host = workspace,
    log = { warn: (message) => console.warn(printable(message)), debug() {} },
    clientInfo = { name: 'kerf-mcp', version: '1' },
  } = options;
  const enabled = Object.entries(servers).filter(([, { disabled }]) => !disabled);
  const connections = await Promise.all(
    enabled.map(([name, config]) => connect(name, config, { ...options, host, log, clientInfo })),
  );
  async function dispose(): Promise<void> {
    await Promise.all(connections.map(({ close }) => close()));
  }
  if (signal?.aborted) {
    await dispose();
    throw signal.reason;
  }
  const tools: ToolSet = {};
  for (const connection of connections) {
    for (const definition of connection.tools.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = freeName(`mcp__${connection.name}__${definition.name}`, tools);
      tools[name] = remoteTool(name, definition, connection, workspace);
    }
  }
  return { tools, dispose, [Symbol.asyncDispose]: dispose };
}

function freeName(wanted: string, taken: ToolSet): string {
  const name = wanted.replace(/[^\w-]/g, '_');
  if (name.length <= NAME_MAX_CHARS && !(name in taken)) return name;
  const mark = `_${hash('sha256', wanted).slice(0, 8)}`;
  return name.slice(0, NAME_MAX_CHARS - mark.length) + mark;
}
