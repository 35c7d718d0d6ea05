import { hostname } from 'node:os';
import { isRunning } from '@kerf/sandbox/processes';

/** A run's id names the process that it belongs to, so that a prune can tell when nobody is left to dispose of it. */
export function ownRunId(purpose: string): string {
  return `kerf_${hostname()}_${process.pid}_${purpose}`;
}

/** What the run was for, if a `kerf` on this machine began it and has since ended. */
export function abandonedPurpose(runId: string): string | undefined {
  const [, host, pid, purpose] = /^kerf_(.*)_(\d+)_([^_]+)$/.exec(runId) ?? [];
  return host === hostname() && !isAnotherProcess(Number(pid)) ? purpose : undefined;
}

/** This process's own number counts as free: in a container, each start gets the same one. */
function isAnotherProcess(pid: number): boolean {
  return pid > 0 && pid !== process.pid && isRunning(pid);
}
