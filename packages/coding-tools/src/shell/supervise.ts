import { DRAIN_MS, type Ending, type Shell, type Sink, type Sinks } from './resident/shell.ts';
import { within } from './within.ts';

/** How long output is waited for after a command's end, when something that it started still runs. */
const LINGER_MS = 100;

export type StopReason = 'timeout' | 'cap' | 'request';

export interface Limits {
  /** For each stream. */
  maxBytes: number;
  timeoutMs?: number;
}

export interface Supervised {
  /** Why it was ended, if it was. */
  readonly stopped: StopReason | undefined;
  readonly ending: Promise<Ending>;
  /** Ends the command and all that it started, also after it has returned. */
  stop(reason: StopReason): Promise<void>;
}

/** Runs a command in a shell, and ends both when it passes a limit. */
export function supervise(
  shell: Shell,
  { setup, command }: { setup: string; command: string },
  sinks: Sinks,
  { maxBytes, timeoutMs }: Limits,
): Supervised {
  let stopped: StopReason | undefined;
  let killing: Promise<void> | undefined;

  function kill(): Promise<void> {
    // A workspace that is too broken to kill in says so through the shell's exit.
    killing ??= shell.kill().catch(() => {});
    return killing;
  }

  function stop(reason: StopReason): Promise<void> {
    stopped ??= reason;
    return kill();
  }

  const capped = (sink: Sink): Sink => {
    let room = maxBytes;
    return (chunk) => {
      if (chunk.length > room) stop('cap');
      const kept = chunk.subarray(0, room);
      room -= kept.length;
      return kept.length > 0 ? sink(kept) : undefined;
    };
  };

  async function run(): Promise<Ending> {
    const timer = timeoutMs === undefined ? undefined : setTimeout(stop, timeoutMs, 'timeout').unref();
    const ending = await shell
      .run(setup, command, { stdout: capped(sinks.stdout), stderr: capped(sinks.stderr) })
      .finally(() => clearTimeout(timer));
    if (ending.health === 'leftovers') {
      shell.close();
      await within(LINGER_MS, shell.drained);
    }
    if (!stopped && ending.health !== 'dead') return ending;
    await kill();
    await within(DRAIN_MS, shell.drained);
    return { exitCode: ending.exitCode, health: 'dead' };
  }

  return {
    get stopped() {
      return stopped;
    },
    ending: run(),
    stop,
  };
}
