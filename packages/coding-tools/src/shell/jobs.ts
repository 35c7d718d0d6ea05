import type { Workspace } from '@kerf/sandbox';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import { ValidationError } from '@kerf/schema';
import { watchJob } from './confinement-note.ts';
import { logHost, logPath, newLogName } from './output/log-path.ts';
import { logWriter, redactingSink } from './output/log-writer.ts';
import { returnShell, takeShell } from './resident/pool.ts';
import type { JobStatus } from './results.ts';
import type { Command } from './run-command.ts';
import { type ShellMemory, setupFor } from './shell-memory.ts';
import { supervise } from './supervise.ts';
import { within } from './within.ts';

const RUNNING_MAX_JOBS = 64;
/** How long output is given to reach a log that stays open. */
const LOG_LAG_MS = 200;

export interface Job {
  readonly id: string;
  readonly log: string;
  status: JobStatus;
  exitCode?: number;
  outputCapped?: boolean;
  /** Says what confinement has done to it, given its output. */
  explain?(exitCode: number | undefined, output: string): string | undefined;
  /** Missing once nothing of the job can be running. */
  kill?(): Promise<void>;
}

const registries = new WeakMap<Workspace, Map<string, Job>>();

function jobsOf(workspace: Workspace): Map<string, Job> {
  const jobs = registries.get(workspace) ?? new Map<string, Job>();
  registries.set(workspace, jobs);
  return jobs;
}

function runningJobs(workspace: Workspace): string[] {
  return [...jobsOf(workspace).values()].filter(({ status }) => status === 'running').map(({ id }) => id);
}

/** Starts a command in a shell of its own. It starts from `memory`, and changes nothing in it. */
export async function startJob(call: WorkspaceCall, memory: ShellMemory, request: Command): Promise<Job> {
  const { workspace, signal } = call;
  if (runningJobs(workspace).length >= RUNNING_MAX_JOBS) {
    throw new ValidationError(`${RUNNING_MAX_JOBS} jobs are running. End one with bash_kill first.`);
  }
  const setup = await setupFor(workspace, { ...memory, cwd: request.cwd });
  const id = newLogName('job');
  const job: Job = {
    id,
    log: logPath(call, id),
    status: 'running',
  };
  const log = logWriter(logHost(call), job.log);
  const pooled = await takeShell(request.host);
  try {
    await log.stream();
    signal?.throwIfAborted();
  } catch (error) {
    returnShell(request.host, pooled);
    await log.close();
    throw error;
  }

  const { shell } = pooled;
  const watch = watchJob(request.host, call.context);
  job.explain = watch.explain;
  const command = `exec 2>&1; ${request.command}`;
  const output = redactingSink(call, log.write);
  const run = supervise(shell, { setup, command }, { stdout: output.write, stderr: output.write }, request);
  run.ending.then(watch.end, watch.end);
  shell.keepAlive(false);
  const logged = shell.drained
    .then(output.flush)
    .then(log.close)
    .then(() => {
      job.outputCapped = run.stopped === 'cap';
    });
  const ended = run.ending.then(
    async ({ exitCode, health }) => {
      shell.close();
      // What a job leaves running goes on writing to its log, and can still be killed.
      if (health !== 'leftovers') await logged;
      else await within(LOG_LAG_MS, logged);
      Object.assign(job, { status: run.stopped ? 'killed' : 'exited', exitCode });
      if (health !== 'leftovers') job.kill = undefined;
    },
    () => Object.assign(job, { status: 'lost', kill: undefined }),
  );
  job.kill = async () => {
    shell.keepAlive(true);
    await run.stop('request');
    await ended;
    shell.keepAlive(false);
  };
  jobsOf(workspace).set(id, job);
  call.context.onBackground?.(ended, Object.assign(job, { command: request.command }));
  return job;
}

export async function findJob(call: WorkspaceCall, id: string): Promise<Job> {
  const known = jobsOf(call.workspace).get(id);
  if (known) return known;
  const log = logPath(call, id);
  if (/^job-[0-9a-f]{8}$/.test(id) && (await call.workspace.stat(log))) return { id, log, status: 'lost' };
  const running = runningJobs(call.workspace);
  const next =
    running.length > 0 ? `Running now: ${running.join(', ')}.` : 'Start one with bash and background: true.';
  throw new ValidationError(`There is no job ${id}. ${next}`);
}
