import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { statOf } from '../paths.ts';
import { SYSTEM_PATH } from './namespaces.ts';

/**
 * A mount spreads with the flags that it has when it is made, so the path is made read-only at a staging place first.
 * It is named by a descriptor, as a running command could swap it for a link.
 */
const READ_ONLY = `
exec 3<"$1" && [ "$(readlink self/fd/3)" = "$1" ] && mount -nc --bind self/fd/3 "$2" && mount -nc --make-private "$2" &&
  { mount -nc -o remount,bind,ro,nosuid,nodev none "$2" || mount -nc -o remount,bind,ro,nosuid,nodev,noexec none "$2"; } &&
  mount -nc --bind "$2" self/fd/3`;
const HIDE = '[ -S "$1" ] && mount -nc --bind /dev/null "$1"';
const TIMEOUT_MS = 10_000;

/** Mounts that reach the programs that are already running, as their mounts follow those of the first process. */
export interface LateMounts {
  makeReadOnly(path: string): void;
  hideSocket(path: string): void;
  /** Settles once no mount is being made. */
  idle(): Promise<unknown>;
}

/** A failure is passed over: the path may be gone again, and later programs get their own mounts. */
export function lateMounts(nsenter: string, pid: number, state: string): LateMounts {
  let queue: Promise<unknown> = Promise.resolve();
  function run(script: string, args: () => string[]): void {
    // It stays out of the sandbox's processes, where it would count as activity. So it starts in the host's /proc.
    const enter = ['-t', String(pid), '-U', '-m', '--wd=/proc', '--preserve-credentials'];
    const options = { env: { PATH: SYSTEM_PATH }, timeout: TIMEOUT_MS };
    const mount = (done: () => void): unknown =>
      execFile(nsenter, [...enter, '/bin/sh', '-c', script, 'sh', ...args()], options, done);
    queue = queue.then(() => new Promise<void>(mount)).catch(() => {});
  }
  function stageFor(path: string): string {
    const stage = `${mkdtempSync(`${state}/mount-`)}/stage`;
    if (statOf(path)?.isDirectory()) mkdirSync(stage);
    else writeFileSync(stage, '');
    return stage;
  }
  return {
    makeReadOnly: (path) => run(READ_ONLY, () => [path, stageFor(path)]),
    hideSocket: (path) => run(HIDE, () => [path]),
    idle: () => queue,
  };
}
