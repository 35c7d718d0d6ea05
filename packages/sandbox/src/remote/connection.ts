import { setTimeout } from 'node:timers/promises';
import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { type Channel, ChannelDropped, openChannel } from './channel.ts';
import type { ContainerEngine } from './engine.ts';

const MAX_IDLE_CHANNELS = 4;
/** An engine learns of a container's end a little after its processes have gone. */
const EXPLAIN_PAUSES_MS = [0, 100, 200, 400, 800, 1500];

export interface Answer {
  status: number;
  output: Buffer;
}

/** The channels to one container: one that all short scripts share, and one for each running program. */
export interface Connection {
  /** Runs a script that does not block and is safe to repeat, on a new channel if the old one has dropped. */
  ask(script: string, input?: Uint8Array): Promise<Answer>;
  /** A channel for one caller alone, and what a first script gave on it. */
  take(script: string): Promise<Answer & { channel: Channel }>;
  giveBack(channel: Channel): void;
  close(): void;
}

export function connect(engine: ContainerEngine, id: string): Connection {
  const channels = new Set<Channel>();
  const idle: Channel[] = [];
  let shared: Promise<Channel> | undefined;
  let closed = false;

  function assertOpen(): void {
    if (closed) throw new SandboxError(`The workspace ${id} was disposed of. Create another.`);
  }

  function dropAll(): void {
    for (const channel of channels) channel.close();
  }

  async function open(): Promise<Channel> {
    const channel = await openChannel(engine, id, dropAll);
    for (const each of channels) if (!each.open) channels.delete(each);
    channels.add(channel);
    if (closed) channel.close();
    return channel;
  }

  async function diagnose(cause: unknown): Promise<SandboxError> {
    for (const pause of EXPLAIN_PAUSES_MS) {
      await setTimeout(pause);
      assertOpen();
      const reason = await engine.explain(id);
      if (reason) return new SandboxError(`${reason} Create another workspace.`, { cause });
    }
    const detail =
      cause instanceof ChannelDropped
        ? 'its shell ends at once. The image needs sh and env, and the container room for another process.'
        : messageOf(cause);
    return new SandboxError(`Nothing can be run in the workspace ${id}: ${detail}`, { cause });
  }

  async function twice<T>(attempt: () => Promise<T>): Promise<T> {
    assertOpen();
    try {
      return await attempt().catch(() => {
        assertOpen();
        return attempt();
      });
    } catch (error) {
      throw await diagnose(error);
    }
  }

  return {
    ask: (script, input) =>
      twice(async () => {
        shared ??= open();
        const used = shared;
        try {
          return await gather(await used, script, input);
        } catch (error) {
          if (shared === used) shared = undefined;
          throw error;
        }
      }),
    take: (script) =>
      twice(async () => {
        const channel = idle.pop() ?? (await open());
        try {
          return { ...(await gather(channel, script)), channel };
        } catch (error) {
          // What dropped one idle channel has most likely dropped them all.
          for (const each of idle.splice(0)) each.close();
          throw error;
        }
      }),
    giveBack(channel) {
      if (!channel.open || idle.length >= MAX_IDLE_CHANNELS) return channel.close();
      channel.keepAlive(true);
      channel.resume();
      idle.push(channel);
    },
    close() {
      closed = true;
      dropAll();
    },
  };
}

async function gather(channel: Channel, script: string, input?: Uint8Array): Promise<Answer> {
  const chunks: Buffer[] = [];
  const { status } = await channel.send({ script, input, stdout: (chunk) => chunks.push(chunk) });
  return { status, output: Buffer.concat(chunks) };
}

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
