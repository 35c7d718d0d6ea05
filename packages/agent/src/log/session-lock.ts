import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isLocked, lockFolder } from '@kerf/sandbox/processes';
import { KerfError } from '@kerf/schema';

const LOCK_PREFIX = 'lock-';
const HAND_OVER_MAX_MS = 5000;

/**
 * The lock file is empty while its owner works, says `idle` when it may be taken over, and `wanted` once it is
 * requested.
 */
export interface SessionLock {
  /** Lets other processes request the lock. Returns true once one has. */
  offer(): boolean;
  withdrawOffer(): void;
  release(): void;
}

/** A retryable refusal: the owner has been asked to release the lock. */
class LockReleasePending extends KerfError {}

/** Locks a session's folder. If the lock's owner is idle, it is asked to release it. */
export function lockSession(directory: string): SessionLock {
  const lock = lockFolder(directory, LOCK_PREFIX);
  if (!lock.acquired) {
    const remedy = 'Wait for it to end, or start a new session.';
    const message = `Session ${basename(directory)} is in use by process ${lock.pid}. ${remedy}`;
    throw new (askFor(lock.path) ? LockReleasePending : KerfError)('session_busy', message);
  }

  let offered = false;
  function setOffered(now: boolean): void {
    if (now !== offered) writeFileSync(lock.path, now ? 'idle' : '');
    offered = now;
  }
  return {
    offer() {
      setOffered(true);
      return readFileSync(lock.path, 'utf8') === 'wanted';
    },
    withdrawOffer: () => setOffered(false),
    release: lock.release,
  };
}

export function isSessionLocked(directory: string): boolean {
  return isLocked(directory, LOCK_PREFIX);
}

/** Runs `claim`, and retries for a short time while an idle owner releases the lock. */
export async function retryWhileReleasing<Result>(claim: () => Result): Promise<Result> {
  const deadline = Date.now() + HAND_OVER_MAX_MS;
  while (true) {
    try {
      return claim();
    } catch (error) {
      if (!(error instanceof LockReleasePending) || Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

/** Requests another process's lock. Returns true if its owner is idle, or has just released it. */
function askFor(lock: string): boolean {
  try {
    if (readFileSync(lock).length === 0) return false;
    writeFileSync(lock, 'wanted', { flag: 'r+' });
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}
