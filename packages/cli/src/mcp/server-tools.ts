import { connectMcpServers, type McpConnections } from '@kerf/mcp';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { log } from '../log.ts';
import { VERSION } from '../program.ts';
import { expandVariables } from '../settings/expand-variables.ts';
import type { Settings } from '../settings/load.ts';

/** Starts the MCP servers in the settings. They run on this host, even when `workspace` is a sandbox. */
export async function serverTools(
  settings: Settings,
  workspace: Workspace,
  signal?: AbortSignal,
): Promise<Pick<McpConnections, 'tools' | 'dispose'>> {
  const host = await openLocalWorkspace(settings.directory);
  const servers = await connectMcpServers(settings.mcpServers, {
    workspace,
    host,
    signal,
    log,
    clientInfo: { name: 'kerf', version: VERSION },
    resolveConfig: expandVariables,
  }).catch(async (error: unknown) => {
    await host.dispose();
    throw error;
  });
  return { tools: servers.tools, dispose: () => servers.dispose().finally(host.dispose) };
}
