import { resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { untilAborted } from '@kerf/backend-contract/internal';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import type { Transport } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/** Room for a 5 MiB image twice over, since servers repeat it in the structured result. */
const MESSAGE_MAX_BYTES = 16 * 1024 * 1024;

interface ServerCommand {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

export interface ServerProcess {
  transport: Transport;
  /** Closes the server's input, waits for it to leave, and ends all that it started. */
  end(graceMs: number): Promise<void>;
}

/** The SDK's own client transport ends only the first process, and a server behind a launcher would hold Kerf open. */
export async function startServer(
  { command, args = [], env, cwd = '.' }: ServerCommand,
  directory: string,
  onStderr: (text: string) => void,
): Promise<ServerProcess> {
  const host = await openLocalWorkspace(resolve(directory, cwd));
  const child = await host.spawn([command, ...args], { env }).catch(async (error: unknown) => {
    await host.dispose();
    throw error;
  });
  child.stderr.setEncoding('utf8').on('data', onStderr);
  return {
    // Both ends frame their messages alike, and this one takes any pair of streams.
    transport: new StdioServerTransport(child.stdout, child.stdin, { maxBufferSize: MESSAGE_MAX_BYTES }),
    async end(graceMs) {
      child.stdin.end();
      const gone = Promise.all([child.exited, finished(child.stderr)]);
      await untilAborted(gone, AbortSignal.abort(), graceMs).catch(() => {});
      await host.dispose();
    },
  };
}
