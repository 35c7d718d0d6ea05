import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { SandboxError } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { entriesOf } from '../paths.ts';

export const SYSTEM_PATH = '/usr/bin:/bin:/run/current-system/sw/bin';

/**
 * The first process of the namespaces. It lays each cache over the user's own, or where the kernel won't, puts it there
 * alone. Its mounts are shared, so that a later one reaches running programs. It then reaps orphans until its input
 * ends. No signal from inside can end a first process.
 */
const HOLDER = `
mount -n --make-rshared / 2>/dev/null &
while [ $# -gt 0 ]; do
  { cd "$2" && mount -n --bind "$1" lower &&
    mount -n -t overlay -o userxattr,lowerdir=lower,upperdir=upper,workdir=work overlay upper; } 2>/dev/null &
  shift 2
done
wait; echo ready
while cat; [ $? -gt 128 ]; do :; done`;

/**
 * The processes, loopback and caches that a workspace's commands share. Each program then gets a view of the files of
 * its own, in a user namespace below this one, from which it can't look into the processes that set it up.
 */
export interface Namespaces {
  readonly alive: boolean;
  /** The first process, as the host knows it. */
  readonly pid: number;
  /** Text that changes whenever a process inside runs. */
  activity(programs: number): string;
  close(): Promise<void>;
}

/** Each overlay is the user's cache, and a folder that holds `lower`, `upper` and `work`. */
export async function openNamespaces(
  bwrap: string,
  overlays: readonly (readonly [string, string])[],
  network: boolean,
): Promise<Namespaces> {
  const flags = [
    ...['--unshare-user', '--unshare-pid', '--unshare-ipc', ...(network ? [] : ['--unshare-net'])],
    ...['--uid', '0', '--gid', '0', '--cap-add', 'ALL', '--as-pid-1', '--die-with-parent'],
    ...['--dev-bind', '/', '/', '--proc', '/proc', '--info-fd', '3'],
  ];
  const child = spawn(bwrap, [...flags, '/bin/sh', '-c', HOLDER, 'kerf-sandbox', ...overlays.flat()], {
    cwd: '/',
    env: { PATH: SYSTEM_PATH },
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const streams = child.stdio as unknown as [Socket, Socket, Socket, Socket];
  const [input, output, errors, info] = streams;
  let alive = true;
  const ended = new Promise<void>((resolve) =>
    child.on('exit', () => resolve()).on('error', () => resolve()),
  ).then(() => {
    alive = false;
  });
  const complaint = text(errors).catch(() => '');
  const details = text(info).catch(() => '');
  await Promise.race([new Promise((resolve) => output.once('data', resolve)), ended]);
  if (!alive) throw new SandboxError(`Can't confine commands: ${(await complaint).trim() || 'bwrap ended.'}`);
  const pid: number = JSON.parse(await details)['child-pid'];
  for (const handle of [child, input, output, errors]) handle.unref();

  return {
    get alive() {
      return alive;
    },
    pid,
    activity: (programs) => sleepingThreads(`/proc/${pid}/root/proc`, programs) ?? String(performance.now()),
    close() {
      child.ref();
      input.destroy();
      child.kill('SIGKILL');
      return ended;
    },
  };
}

/**
 * Each thread, with how often it has left the processor. `undefined` when one is awake or has just ended, or one of the
 * `programs` is on its way in or out.
 */
function sleepingThreads(proc: string, programs: number): string | undefined {
  const ids = (folder: string): string[] =>
    entriesOf(folder).flatMap(({ name }) => (/^\d/.test(name) ? name : []));
  let threads = '';
  let entered = 0;
  for (const id of ids(proc)) {
    for (const thread of ids(`${proc}/${id}/task`)) {
      const status = unlessThrown(() => readFileSync(`${proc}/${id}/task/${thread}/status`, 'latin1')) ?? '';
      if (!/^State:\s[STZ]/m.test(status)) return undefined;
      // A parent outside the namespace shows as 0.
      if (thread === id && id !== '1' && /^PPid:\s0$/m.test(status)) entered++;
      threads += `${thread} ${status.match(/ctxt_switches:.*/g)}\n`;
    }
  }
  return entered < programs ? undefined : threads;
}
