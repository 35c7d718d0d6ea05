import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockFolder } from '@kerf/sandbox/processes';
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

/** Locks a session's folder. If its owner has it on offer, the owner is asked to let go. */
export function lockSession(directory: string): SessionLock {
  const lock = lockFolder(directory, 'lock-');
  if (!lock.acquired) {
    const remedy = 'Wait for it to end, or start a new session.';
    const message = `Session ${basename(directory)} is in use by process ${lock.pid}. ${remedy}`;
    throw new (askFor(lock.path) ? HandingOver : KerfError)('session_busy', message);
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
