import { finished } from 'node:stream/promises';
import type { Workspace } from '@kerf/sandbox';
import { untilAborted } from '@kerf/schema/utils';
import type { Transport } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { McpServerConfig } from './options.ts';

/** Room for a 5 MiB image twice over, since servers repeat it in the structured result. */
const MESSAGE_MAX_BYTES = 16 * 1024 * 1024;

export interface ServerProcess {
  transport: Transport;
  /** Closes the server's input, waits for it to leave, and ends all that it started. */
  end(graceMs: number): Promise<void>;
}

/** The SDK's own client transport ends only the first process, and a server behind a launcher would keep this process alive. */
export async function startServer(
  { command, args = [], env, cwd }: McpServerConfig & { command: string },
  host: Workspace,
  onStderr: (text: string) => void,
): Promise<ServerProcess> {
  const child = await host.spawn([command, ...args], { env, cwd });
  child.stderr.setEncoding('utf8').on('data', onStderr);
  return {
    // Both ends frame their messages alike, and this one takes any pair of streams.
    transport: new StdioServerTransport(child.stdout, child.stdin, { maxBufferSize: MESSAGE_MAX_BYTES }),
    async end(graceMs) {
      child.stdin.end();
      const gone = Promise.all([child.exited, finished(child.stderr)]);
      await untilAborted(gone, AbortSignal.abort(), graceMs).catch(() => {});
      await child.kill();
    },
  };
}
