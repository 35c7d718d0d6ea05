import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from '@kerf/sandbox/internal';
import { KerfError } from '@kerf/schema';

const HAND_OVER_MAX_MS = 5000;

/** Its file is empty while its owner works, says `idle` while on offer, and `wanted` once it is asked for. */
export interface SessionLock {
  /** Offers it to other processes. True once one has asked for it. */
  offer(): boolean;
  withdrawOffer(): void;
  release(): void;
}

/** A refusal that should pass, as the owner has been asked to let go. */
class HandingOver extends KerfError {}

/**
 * Locks a session's folder. Each claimant leaves a file of its own and then looks for others, so that two
 * can't both take over from a dead owner.
 */
export function lockSession(directory: string): SessionLock {
  const own = join(directory, `lock-${process.pid}-${startOf(process.pid)}-${randomUUID()}`);
  const release = (): void => rmSync(own, { force: true });
  writeFileSync(own, '', { mode: 0o600 });
  for (const name of readdirSync(directory)) {
    const [kind, pid, start] = name.split('-');
    if (kind !== 'lock' || name === basename(own)) continue;
    if (isRunning(Number(pid)) && startOf(Number(pid)) === start) {
      release();
      const remedy = 'Wait for it to end, or start a new session.';
      const message = `Session ${basename(directory)} is in use by process ${pid}. ${remedy}`;
      throw new (askFor(join(directory, name)) ? HandingOver : KerfError)('session_busy', message);
    }
    rmSync(join(directory, name), { force: true });
  }

  let offered = false;
  function setOffered(now: boolean): void {
    if (now !== offered) writeFileSync(own, now ? 'idle' : '');
    offered = now;
  }
  return {
    offer() {
      setOffered(true);
      return readFileSync(own, 'utf8') === 'wanted';
    },
    withdrawOffer: () => setOffered(false),
    release,
  };
}

/** Runs what takes a lock, waiting a little for an owner that has offered it. */
export async function onceHandedOver<Result>(claim: () => Result): Promise<Result> {
  const deadline = Date.now() + HAND_OVER_MAX_MS;
  while (true) {
    try {
      return claim();
    } catch (error) {
      if (!(error instanceof HandingOver) || Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

/** Whether another's lock is on offer, or has just gone. */
function askFor(lock: string): boolean {
  try {
    if (readFileSync(lock).length === 0) return false;
    writeFileSync(lock, 'wanted', { flag: 'r+' });
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}

/** When a process started, which tells it from a later one with its number. Without `/proc`, all are alike. */
function startOf(pid: number): string {
  try {
    const status = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? 'ended' : (fields[19] ?? '0');
  } catch {
    return '0';
  }
}
