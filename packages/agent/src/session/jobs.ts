import type { BackgroundJob, Job } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';
import type { EventLog } from '../log/event-log.ts';

const COMMAND_MAX_CHARS = 1000;

const running = new WeakMap<EventLog, Map<string, BackgroundJob>>();

/** Logs a background job as it starts and as it ends, which may be long after its turn. */
export function trackJob(log: EventLog, job: BackgroundJob, ended: Promise<unknown>): void {
  const jobs = running.get(log) ?? new Map<string, BackgroundJob>();
  running.set(log, jobs.set(job.id, job));
  const report = (): void => {
    const { id, command, status, exitCode } = job;
    log.append({
      type: 'job.updated',
      job: { id, command: cutText(command, COMMAND_MAX_CHARS), status, exitCode },
    });
  };
  // No caller is left to hear of a full disk, and the next turn will report it.
  const end = (): void => void (jobs.delete(job.id) && unlessThrown(report));
  report();
  ended.then(end, end);
}

export async function killJob(log: EventLog, id: string): Promise<boolean> {
  const job = running.get(log)?.get(id);
  await job?.kill?.();
  return job !== undefined;
}

/** Jobs end with their workspace: `killed` when the session closes, and `lost` when its process died. */
export function endJobs(log: EventLog, status: Job['status']): void {
  running.get(log)?.clear();
  for (const job of log.state.jobs ?? []) {
    if (job.status === 'running') log.append({ type: 'job.updated', job: { ...job, status } });
  }
}
