import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Workspace } from '@kerf/sandbox';
import { frameMark, frameReader } from '@kerf/sandbox/processes';
import { SandboxError } from '@kerf/schema';
import { within } from '../within.ts';
import { libraryLine, requestLine, startCommand, TRAILER_LENGTH } from './script.ts';
import { DISCARD, DRAIN_MS, type Ending, forward, type Shell, type Sinks, UNATTENDED } from './shell.ts';
import { parseState, type ShellState } from './state.ts';

/** A command may put any amount of text into a variable. */
const STATE_MAX_BYTES = 16 * 1024 * 1024;

/** Starts a shell that stays open, so that a command costs a fork and no start-up. */
export async function openShell(workspace: Workspace): Promise<Shell> {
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
    let busy: Promise<void> | undefined;
    const read = frameReader(frameMark(token), TRAILER_LENGTH, {
      data(chunk) {
        busy = sinks[name](chunk);
      },
      end(trailer) {
        if (!trailer.endsWith('r')) alive = false;
        trailers[name] ??= trailer;
        if (trailers.stdout && trailers.stderr) reply?.resolve(trailers.stdout);
      },
    });
    return forward(stream, (chunk) => {
      busy = undefined;
      read(chunk);
      return busy;
    });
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
    if (trailer[3] === 'n')
      state = await workspace
        .readBytes(stateFile, { length: STATE_MAX_BYTES })
        .then(parseState, () => undefined);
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
