import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Workspace } from '@kerf/sandbox';
import { frameReader } from '@kerf/sandbox/internal';
import { SandboxError } from '@kerf/schema';
import { within } from '../within.ts';
import { libraryLine, markOf, requestLine, startCommand, TRAILER_LENGTH } from './script.ts';
import { parseState, type ShellState } from './state.ts';

/** How long the last output of a shell that has ended is waited for. */
export const DRAIN_MS = 1000;

/** Nobody is there to page, to edit or to type a password. */
const UNATTENDED = {
  TERM: 'dumb',
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  EDITOR: 'true',
  VISUAL: 'true',
  GIT_EDITOR: 'true',
  GIT_SEQUENCE_EDITOR: 'true',
  GIT_TERMINAL_PROMPT: '0',
};

/** Takes output. The stream waits for a promise that it returns. */
export type Sink = (chunk: Buffer) => Promise<void> | undefined;

export interface Sinks {
  stdout: Sink;
  stderr: Sink;
}

export interface Ending {
  exitCode: number;
  /** Missing when the command was killed, or replaced its shell. */
  state?: ShellState;
  /** Only a shell that is `ready` takes another command: leftovers would write into that one's output. */
  health: 'ready' | 'leftovers' | 'dead';
}

/** A shell that stays open and runs one command at a time. */
export interface ResidentShell {
  readonly alive: boolean;
  /** Resolves when no more output can come. */
  readonly drained: Promise<unknown>;
  /** The sinks get all output until the next command. */
  run(setup: string, command: string, sinks: Sinks): Promise<Ending>;
  /** Whether it keeps this Node process alive. */
  keepAlive(keep: boolean): void;
  /** Lets the shell end. What its commands left running goes on. */
  close(): void;
  /** Ends the shell and all that it started. */
  kill(): Promise<void>;
}

export const DISCARD: Sinks = { stdout: () => undefined, stderr: () => undefined };

export async function openShell(workspace: Workspace): Promise<ResidentShell> {
  const token = randomUUID();
  const stateFile = `${workspace.scratch}/shell-${token}`;
  await workspace.writeFile(stateFile, '', { mode: 0o600 });
  const child = await workspace.spawn(startCommand(token), { env: UNATTENDED });
  let sinks = DISCARD;
  let reply: PromiseWithResolvers<string> | undefined;
  let state: ShellState | undefined;
  let running: Promise<unknown> | undefined;
  let trailers: Partial<Record<keyof Sinks, string>> = {};
  let alive = true;

  const listen = (name: keyof Sinks, stream: Readable): Promise<unknown> => {
    const read = frameReader(markOf(token), TRAILER_LENGTH, {
      data(chunk) {
        const busy = sinks[name](chunk);
        if (busy) stream.pause();
        busy?.then(() => stream.resume());
      },
      end(trailer) {
        if (!trailer.endsWith('r')) alive = false;
        trailers[name] ??= trailer;
        if (trailers.stdout && trailers.stderr) reply?.resolve(trailers.stdout);
      },
    });
    return new Promise((resolve) => stream.on('data', read).on('close', resolve).on('error', resolve));
  };
  const drained = Promise.all([listen('stdout', child.stdout), listen('stderr', child.stderr)]);
  child.stdin.on('error', () => {}).write(libraryLine(stateFile));

  child.exited
    .finally(() => {
      alive = false;
      return within(DRAIN_MS, drained);
    })
    .then(
      (code) => reply?.resolve(`${String(code).padStart(3, '0')}ud`),
      (error: unknown) => reply?.reject(error),
    )
    .then(() => running)
    .then(() => workspace.remove(stateFile))
    .catch(() => {});

  async function run(setup: string, command: string, newSinks: Sinks): Promise<Ending> {
    if (!alive) throw new SandboxError('The shell ended before the command ran. Run it again.');
    [sinks, reply, trailers] = [newSinks, Promise.withResolvers(), {}];
    child.stdin.write(requestLine(setup, command));
    const trailer = await reply.promise;
    if (trailer[3] === 'n') state = await workspace.readBytes(stateFile).then(parseState, () => undefined);
    return {
      exitCode: Number(trailer.slice(0, 3)),
      state: trailer[3] === 'u' ? undefined : state,
      health: trailer[4] === 'r' ? 'ready' : trailer[4] === 'l' ? 'leftovers' : 'dead',
    };
  }

  return {
    get alive() {
      return alive;
    },
    drained,
    run(...request) {
      const ending = run(...request);
      running = ending.catch(() => {});
      return ending;
    },
    keepAlive: (keep) => child.keepAlive?.(keep),
    close: () => child.stdin.end(),
    kill: () => child.kill(),
  };
}
