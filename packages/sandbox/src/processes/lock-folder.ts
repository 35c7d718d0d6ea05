import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unlessThrown } from '@kerf/schema/parse';

/** The owner's process id and, where it was recorded, start time. */
const OWNER = /^(\d+)(?:-(\w+)-.+)?$/;

/** A lock that this process now holds, or the process that holds it instead. */
export type FolderLock =
  | { acquired: true; path: string; release(): void }
  /** `path` is the lock file of the process that has the folder. */
  | { acquired: false; path: string; pid: number };

/**
 * Locks a folder of this host against other processes, with a file whose name starts with `prefix`. Each
 * claimant writes a file of its own and then looks for others, so that two can't both take over a stale lock.
 */
export function lockFolder(folder: string, prefix: string): FolderLock {
  const own = join(folder, `${prefix}${process.pid}-${startTimeOf(process.pid)}-${randomUUID()}`);
  const release = (): void => rmSync(own, { force: true });
  writeFileSync(own, '', { mode: 0o600 });
  for (const { path, pid, isLive } of locksIn(folder, prefix)) {
    if (path === own) continue;
    if (isLive) {
      release();
      return { acquired: false, path, pid };
    }
    rmSync(path, { force: true });
  }
  return { acquired: true, path: own, release };
}

/** Whether a running process holds the lock that `lockFolder` takes. It writes nothing. */
export function isLocked(folder: string, prefix: string): boolean {
  return locksIn(folder, prefix).some(({ isLive }) => isLive);
}

function locksIn(folder: string, prefix: string): { path: string; pid: number; isLive: boolean }[] {
  return readdirSync(folder).flatMap((name) => {
    const owner = name.startsWith(prefix) && OWNER.exec(name.slice(prefix.length));
    if (!owner) return [];
    const [pid, startTime] = [Number(owner[1]), owner[2]];
    // With no start time, our own id counts as stale: in a container, each start gets the same one.
    const isLive =
      pid > 0 && isRunning(pid) && (startTime ? startTimeOf(pid) === startTime : pid !== process.pid);
    return { path: join(folder, name), pid, isLive };
  });
}

/** Tells a process from a later one with the same id. Without `/proc`, all start times are alike. */
function startTimeOf(pid: number): string {
  const status = unlessThrown(() => readFileSync(`/proc/${pid}/stat`, 'latin1')) ?? '';
  const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? 'ended' : (fields[19] ?? '0');
}

/** Whether a process of this host has this id, whoever owns it. */
export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
