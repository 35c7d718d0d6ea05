import { join } from 'node:path';
import { connectMcpServers, type McpClientOptions, type McpConnections } from '@kerf/mcp';
import { shellQuote } from '@kerf/sandbox/processes';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import manifest from '../../package.json' with { type: 'json' };
import type { Settings } from '../settings/load.ts';
import { expandVariables } from '../settings/structured.ts';

/** How Kerf names itself to servers, and where it keeps their tokens. */
export function clientOptions({
  dataDirectory,
}: Settings): Required<Pick<McpClientOptions, 'clientInfo' | 'authDirectory'>> {
  return {
    clientInfo: { name: 'kerf', version: manifest.version },
    authDirectory: join(dataDirectory, 'mcp-auth'),
  };
}

/** Starts the MCP servers in the settings. They run on this host, even when `workspace` is a sandbox. */
export async function connectServers(
  settings: Settings,
  options: Pick<McpClientOptions, 'workspace' | 'signal' | 'log' | 'waitMs'>,
): Promise<{ connections: McpConnections } & AsyncDisposable> {
  const host = await openLocalWorkspace(settings.directory, { secretEnv: settings.secretVariables });
  const connections = await connectMcpServers(settings.mcpServers, {
    ...options,
    ...clientOptions(settings),
    host,
    loginAdvice: (name) => `Run: kerf mcp login ${/^[\w.-]+$/.test(name) ? name : shellQuote(name)}`,
    resolveConfig: (config) => expandVariables(config, settings.env),
  }).catch(async (error: unknown) => {
    await host.dispose();
    throw error;
  });
  return { connections, [Symbol.asyncDispose]: () => connections.dispose().finally(host.dispose) };
}
