import { SandboxError } from '@kerf/schema';
import type { Connection } from './connection.ts';

/** Gives a check that throws when the kernel has killed a process for want of memory since the last one. */
export function watchMemory({ ask }: Connection, killsSoFar: number): () => Promise<void> {
  let known = killsSoFar;
  return async () => {
    const kills = Number((await ask('_memory_kills')).output.toString());
    if (!(kills > known)) return;
    known = kills;
    throw new SandboxError(
      'The command was killed because the workspace ran out of memory. Use less, or ask for more (resources.memoryMiB, or --memory).',
    );
  };
}
