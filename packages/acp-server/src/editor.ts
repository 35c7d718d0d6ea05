import type { AgentContext, ClientCapabilities, McpServer, SessionUpdate } from '@agentclientprotocol/sdk';
import type { SessionClient } from '@kerf/agent';
import { SandboxError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';

const ANSWER_WAIT_MS = 30_000;

/** The editor, as one session sees it. */
export interface Editor {
  readonly context: AgentContext;
  readonly capabilities: ClientCapabilities;
  readonly sessionId: string;
  /** A path of the session's as the editor spells it: absolute, and through any link by which it opened the folder. */
  pathOf(path: string): string;
  /** Updates arrive in the order that they are sent. */
  send(update: SessionUpdate): void;
}

/** What the editor lends to a session: its buffers and its MCP servers. `place` is known once the session is open. */
export function clientOf(
  { context, capabilities: { fs } }: Pick<Editor, 'context' | 'capabilities'>,
  servers: readonly McpServer[],
  place: () => Pick<Editor, 'sessionId' | 'pathOf'>,
): SessionClient {
  const target = (path: string): { sessionId: string; path: string } => ({
    sessionId: place().sessionId,
    path: place().pathOf(path),
  });
  async function read(path: string): Promise<string | undefined> {
    const late = AbortSignal.timeout(ANSWER_WAIT_MS);
    try {
      const reading: Promise<{ content: string }> = context.request('fs/read_text_file', target(path));
      return (await untilAborted(reading, late)).content;
    } catch {
      // An editor refuses a file that it does not have. With no answer at all, it may hold newer text than the disk.
      if (late.aborted) throw new SandboxError(`The editor did not give ${path} in 30 seconds. Try again.`);
      return undefined;
    }
  }
  /** The file is locked meanwhile, for every session. */
  async function write(path: string, content: string): Promise<void> {
    const late = AbortSignal.timeout(ANSWER_WAIT_MS);
    try {
      await untilAborted(context.request('fs/write_text_file', { ...target(path), content }), late);
    } catch (error) {
      throw late.aborted ? new SandboxError('it gave no answer in 30 seconds. Read the file again.') : error;
    }
  }
  return {
    files: fs?.readTextFile ? { read, write: fs.writeTextFile ? write : undefined } : undefined,
    mcpServers: Object.fromEntries(servers.map((server) => [server.name, configOf(server)])),
  };
}

function configOf(server: McpServer): NonNullable<SessionClient['mcpServers']>[string] {
  const byName = (pairs: readonly { name: string; value: string }[]): Record<string, string> =>
    Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
  return 'url' in server
    ? { type: server.type, url: server.url, headers: byName(server.headers) }
    : { command: server.command, args: server.args, env: byName(server.env) };
}
