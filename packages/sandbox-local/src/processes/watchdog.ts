import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { END_PROCESSES, newMark } from '@kerf/sandbox/processes';

const SCRIPT = `${END_PROCESSES}while read -r line; do process_groups=$line; done
end_processes "$1"; [ -z "$2" ] || rm -rf "$2"`;
/** They go in one argument, which Linux holds to 128 KiB. */
const MARKS_PER_SWEEP = 1000;

export interface Watchdog {
  readonly alive: boolean;
  /** Has it end these process groups, in place of the processes with the mark. */
  setGroups(groups: readonly number[]): void;
  /** Has it do its work now, and tells whether it did. */
  release(): Promise<boolean>;
  /** Ends it, with its work not done. */
  dismiss(): Promise<void>;
}

/**
 * Starts a shell that waits for its input to end, which happens even when this process is killed.
 * It then ends the processes with `mark`, and removes `folder`.
 */
export function startWatchdog(mark: string, folder = ''): Watchdog {
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'kerf-watchdog', mark, folder], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  let alive = true;
  const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve)).then(() => {
    alive = false;
  });
  const input = child.stdin as Socket | undefined;
  input?.on('error', () => {}).unref();
  child.unref();
  return {
    get alive() {
      return alive;
    },
    setGroups: (groups) => void input?.write(`${groups.join(' ')}\n`),
    release() {
      child.ref();
      input?.end();
      return ended.then(() => child.exitCode === 0);
    },
    dismiss() {
      child.ref();
      child.kill('SIGKILL');
      return ended;
    },
  };
}

/** Ends the processes of these groups, and all that they started. It gives `false` as `endMarked` does. */
export function endGroups(groups: readonly number[]): Promise<boolean> {
  const sweep = startWatchdog(newMark());
  sweep.setGroups(groups);
  return sweep.release();
}

let lastSweep: Promise<boolean> = Promise.resolve(true);
/** The marks of `lastSweep`, until it starts. */
let queued: string[] = [];

/**
 * Ends the processes with `mark`, and all that they started. A sweep looks at every process on the host,
 * so only one runs at a time, and the calls that come meanwhile share the next. It gives `false` if no shell
 * could be started for it.
 */
export function endMarked(mark: string): Promise<boolean> {
  if (queued.length === 0 || queued.length === MARKS_PER_SWEEP) {
    const marks: string[] = [];
    const sweep = (): Promise<boolean> => startWatchdog(marks.splice(0).join('\n')).release();
    queued = marks;
    lastSweep = lastSweep.then(sweep, sweep);
  }
  queued.push(mark);
  return lastSweep;
}
