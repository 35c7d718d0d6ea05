import { setTimeout as pause } from 'node:timers/promises';
import { SandboxError } from '@kerf/schema';
import { newMark, SIGKILL_EXIT_CODE } from '../processes/end-processes.ts';
import { collectExec } from '../processes/exec-output.ts';
import type { ExecOptions, ExecResult, SpawnOptions } from '../workspace.ts';
import { type Channel, type ChannelRequest, type Ending, word } from './channel.ts';
import type { Connection } from './connection.ts';
import { absolute, VARIABLE_NAME } from './container.ts';

const KILL_WAIT_MS = 500;

export interface Container {
  connection: Connection;
  checkMemory(): Promise<void>;
}

/** A program that has a channel to itself. It must be run, for that channel to be freed. */
export interface Program {
  readonly channel: Channel;
  /** Gives the exit code. With `live`, the program reads `channel.input`, and `live` says if that was used. */
  run(streams: Omit<ChannelRequest, 'script'>, live?: () => boolean): Promise<number>;
  kill(): Promise<void>;
}

export async function prepareProgram(
  { connection, checkMemory }: Container,
  argv: readonly string[],
  { cwd = '.', env, signal }: SpawnOptions,
): Promise<Program> {
  signal?.throwIfAborted();
  const mark = newMark();
  const command = commandOf(argv, { ...env, [mark]: '1' });
  // This also shows that the channel is alive, while trying another is still safe.
  const { channel, status } = await connection.take(`cd -P ${word(absolute(cwd))}`);
  if (status !== 0 || signal?.aborted) {
    connection.giveBack(channel);
    signal?.throwIfAborted();
    throw new SandboxError(`Can't run a command in ${cwd}: there is no such folder. Check the path.`);
  }

  const ended = Promise.withResolvers<true>();
  let killing: Promise<void> | undefined;
  // Closing an exec does not end what it started. With no room left to fork, only the builtin can.
  const end = (text: string): Promise<unknown> =>
    connection.ask(`command eval 'end_processes ${text}' || kill -9 -1`).catch(() => {});

  function endsSoon(): Promise<boolean> {
    const timer = new AbortController();
    const late = pause(KILL_WAIT_MS, false, { signal: timer.signal });
    return Promise.race([ended.promise, late]).finally(() => timer.abort());
  }

  async function kill(): Promise<void> {
    await end(mark);
    if (await endsSoon()) return;
    // It had not started yet, or has cleared its environment. Either way, it descends from the channel.
    await end(channel.mark);
    await endsSoon();
    channel.close();
  }

  async function exitCodeOf(ending: Ending | undefined): Promise<number> {
    if (killing) return killing.then(() => ending?.status ?? SIGKILL_EXIT_CODE);
    if (ending && ending.status !== SIGKILL_EXIT_CODE) return ending.status;
    if (!ending) await end(mark);
    // Where the whole container has gone, this throws the reason.
    await checkMemory();
    if (ending) return ending.status;
    throw new SandboxError(
      'The connection to the workspace dropped, so the command was ended. See what it did, then run it again.',
    );
  }

  return {
    channel,
    async run(streams, live) {
      const script = `(${command})${streams.input || live ? '' : ' </dev/null'}`;
      const ending = await channel.send({ ...streams, script }).catch(() => undefined);
      ended.resolve(true);
      return exitCodeOf(ending).finally(() => {
        if (ending?.leftovers || live?.()) channel.close();
        connection.giveBack(channel);
      });
    },
    kill() {
      killing ??= kill();
      return killing;
    },
  };
}

/** Variables are exported, not given to `env`, so that no argument list shows them. */
function commandOf(argv: readonly string[], env: Record<string, string>): string {
  const exports = Object.entries(env).map(([name, value]) => {
    if (VARIABLE_NAME.test(name)) return `${name}=${word(value)}`;
    throw new SandboxError(`${name} can't be the name of a variable in a container.`);
  });
  return `export ${exports.join(' ')}; exec $_setsid ${argv.map(word).join(' ')} 2>&3 3>&-`;
}

export async function execProgram(
  container: Container,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { run, kill } = await prepareProgram(container, argv, options);
  const input = options.stdin?.length ? Buffer.from(options.stdin) : undefined;
  return collectExec(options, kill, ({ stdout, stderr }) => run({ input, stdout, stderr }));
}
