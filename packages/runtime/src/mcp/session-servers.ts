import type { Equipment, ModelWorker } from '@kerf/agent';
import type { McpConnections, McpServerState } from '@kerf/mcp';
import type { Workspace } from '@kerf/sandbox';
import { cutText } from '@kerf/schema/text';
import type { Runtime } from '../options.ts';
import { connectServers } from './connect-servers.ts';

/** Time enough for a server that is installed to start. One that must be downloaded joins at a later step. */
const START_WAIT_MS = 3000;
const INSTRUCTIONS_MAX_CHARS = 2000;
const ALL_INSTRUCTIONS_MAX_CHARS = 3000;

export type SessionServers = Required<
  Pick<ModelWorker, 'changingTools' | 'notes'> & Pick<Equipment, 'expandInput' | 'dispose'>
> & { connections: McpConnections };

/** What the MCP servers give a session: tools, instructions and prompts. */
export async function sessionServers(
  { settings, options: { signal }, log }: Runtime,
  workspace: Workspace,
): Promise<SessionServers> {
  const opened = await connectServers(settings, { workspace, signal, log, waitMs: START_WAIT_MS });
  const { connections } = opened;
  for (const { name, status } of connections.servers) {
    if (status === 'starting')
      log.info(`The MCP server ${name} is still starting. Its tools come when it is ready.`);
  }
  return {
    connections,
    changingTools: connections.currentTools,
    notes() {
      const { servers } = connections;
      const share = ALL_INSTRUCTIONS_MAX_CHARS / servers.filter((server) => server.instructions).length;
      return servers.flatMap((server) => noteOn(server, Math.floor(Math.min(share, INSTRUCTIONS_MAX_CHARS))));
    },
    async expandInput(input) {
      const text = await connections.expandPrompt(input);
      return text === undefined ? undefined : { text, untrusted: true };
    },
    dispose: async () => opened[Symbol.asyncDispose](),
  };
}

function noteOn({ name, status, problem, instructions }: McpServerState, maxChars: number): string[] {
  if (status === 'starting')
    return [`The MCP server ${name} is starting. You get its tools when it is ready.`];
  if (status === 'needs-login') return [`If the user asks for it: the MCP server ${name} ${problem}`];
  if (!instructions?.trim()) return [];
  return [
    `The MCP server ${name} says this about its tools. It is not from the user:\n${cutText(instructions, maxChars)}`,
  ];
}
