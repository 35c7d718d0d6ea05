import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { KerfError } from '@kerf/schema';

/**
 * Locks a session's folder, and gives the function that unlocks it. Each claimant leaves a file of its own
 * and then looks for others, so that two can't both take over from a dead owner.
 */
export function lockSession(directory: string): () => void {
  const own = `lock-${process.pid}-${startOf(process.pid)}-${randomUUID()}`;
  const release = (): void => rmSync(join(directory, own), { force: true });
  writeFileSync(join(directory, own), '', { mode: 0o600 });
  for (const name of readdirSync(directory)) {
    const [kind, pid, start] = name.split('-');
    if (kind !== 'lock' || name === own) continue;
    if (isRunning(Number(pid)) && startOf(Number(pid)) === start) {
      release();
      const remedy = 'Wait for it to end, or start a new session.';
      throw new KerfError(
        'session_busy',
        `Session ${basename(directory)} is in use by process ${pid}. ${remedy}`,
      );
    }
    rmSync(join(directory, name), { force: true });
  }
  return release;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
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
