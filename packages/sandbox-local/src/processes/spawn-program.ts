import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import type { SpawnOptions, WorkspaceProcess } from '@kerf/sandbox';
import { exitCodeOf, failedStart } from './exit-code.ts';
import type { Launcher } from './launcher.ts';

/** Starts a program with Node's own call: searches and the resident shell can't wait for a library to load. */
export async function spawnProgram(
  launcher: Launcher,
  argv: readonly string[],
  options: SpawnOptions = {},
): Promise<WorkspaceProcess> {
  const launch = launcher.prepare(argv, options);
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(launch.file, launch.args, launch.options);
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    return endedProcess(failedStart(launch.file, error));
  }

  const kill = launch.adopt(child);
  const { signal } = options;
  signal?.addEventListener('abort', kill, { once: true });
  child.on('close', () => signal?.removeEventListener('abort', kill));
  // A program need not read its input.
  child.stdin.on('error', () => {});
  // Node throws away the output of an ended program unless something listens for it by then.
  const [stdout, stderr] = [child.stdout.pipe(new PassThrough()), child.stderr.pipe(new PassThrough())];
  stdout.on('close', () => child.stdout.destroy());
  stderr.on('close', () => child.stderr.destroy());
  const handles = [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])];
  return {
    stdin: child.stdin,
    stdout,
    stderr,
    exited: new Promise((resolve) => child.on('exit', (code, name) => resolve(exitCodeOf(code, name)))),
    kill,
    keepAlive(keep) {
      for (const handle of handles) keep ? handle.ref() : handle.unref();
    },
  };
}

function endedProcess({ exitCode, stderr }: { exitCode: number; stderr: string }): WorkspaceProcess {
  return {
    stdin: new PassThrough().resume(),
    stdout: new PassThrough().end(),
    stderr: new PassThrough().end(stderr),
    exited: Promise.resolve(exitCode),
    kill: async () => {},
  };
}
