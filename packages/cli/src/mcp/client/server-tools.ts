import { hash } from 'node:crypto';
import type { Workspace } from '@kerf/sandbox';
import type { ToolSet } from 'ai';
import type { Settings } from '../../settings/load.ts';
import { connect } from './connect.ts';
import { remoteTool } from './remote-tool.ts';

/** The longest name that the model endpoints take. */
const NAME_MAX_CHARS = 64;

/** Starts the MCP servers in the settings, all at once, and gives their tools in a steady order. */
export async function serverTools(
  settings: Settings,
  workspace: Workspace,
  signal?: AbortSignal,
): Promise<{ tools: ToolSet; dispose(): Promise<void> }> {
  const enabled = Object.entries(settings.mcpServers).filter(([, { disabled }]) => !disabled);
  const connections = await Promise.all(
    enabled.map(([name, server]) => connect(name, server, settings.directory, signal)),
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
  return { tools, dispose };
}

function freeName(wanted: string, taken: ToolSet): string {
  const name = wanted.replace(/[^\w-]/g, '_');
  if (name.length <= NAME_MAX_CHARS && !(name in taken)) return name;
  const mark = `_${hash('sha256', wanted).slice(0, 8)}`;
  return name.slice(0, NAME_MAX_CHARS - mark.length) + mark;
}
