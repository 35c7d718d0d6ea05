import { createSessions, type Session, type SessionsOptions } from '@kerf/agent';
import type { WorkspaceRun } from '@kerf/sandbox';
import { NO_USAGE, whyUntested } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { log } from '../log.ts';
import { fillWorkspace } from '../sandbox/fill-workspace.ts';
import { patchOf } from '../sandbox/patch-of.ts';
import type { Task } from './parse-task.ts';
import type { PlannedTask } from './plan-tasks.ts';
import type { Outcome } from './results.ts';
import { runCheck } from './run-check.ts';

export interface TaskPlace extends Omit<PlannedTask, 'task'> {
  run: WorkspaceRun;
  /** Whose settings count. */
  directory: string;
  options: SessionsOptions;
  maxSteps: number;
  signal: AbortSignal;
}

/** One task from its new workspace to its check. It never throws: a failure is an outcome. */
export async function runTask(task: Task, place: TaskPlace): Promise<Outcome> {
  const { run, signal } = place;
  const began = Date.now();
  const outcome: Outcome = {
    status: 'failed',
    solved: task.check ? false : undefined,
    summary: '',
    steps: 0,
    usage: NO_USAGE,
    durationMs: 0,
    files: [],
    diff: '',
  };
  let session: Session | undefined;
  const interrupt = (): void => void session?.interrupt();
  signal.addEventListener('abort', interrupt);
  try {
    const workspace = await fillWorkspace(run, place.source, signal);
    for (const path of place.hidden) await workspace.remove(path, { recursive: true });
    const sessions = createSessions({
      ...place.options,
      openWorkspace: async () => workspace,
      openHostWorkspace: undefined,
    });
    session = await sessions.create({ directory: place.directory, title: task.id });
    outcome.sessionID = session.id;
    await session.prompt(task.task, {
      budget: { maxSteps: task.maxSteps ?? place.maxSteps, timeoutMs: task.timeoutMs },
    });
    signal.throwIfAborted();
    Object.assign(outcome, await outcomeOf(session));
    // This fails if the workspace has gone, whatever the model made of that.
    await workspace.stat('.');
    if (task.check && outcome.status !== 'failed') {
      outcome.check = await runCheck(workspace, task, task.check, signal);
      outcome.solved = outcome.check.exitCode === 0;
    }
  } catch (error) {
    Object.assign(outcome, { status: 'failed', summary: messageOf(error) });
  }
  signal.removeEventListener('abort', interrupt);
  outcome.durationMs = Date.now() - began;
  // The run tries again, and reports what stays.
  await session?.dispose().catch(() => {});
  await run
    .dispose()
    .catch((error) => log.warn(`The workspace of ${task.id} may be left: ${messageOf(error)}`));
  return outcome;
}

async function outcomeOf(session: Session): Promise<Partial<Outcome>> {
  const turn = await session.idle();
  if (!turn || turn.status === 'running' || turn.status === 'interrupted')
    throw new Error('The task was interrupted.');
  const { status, summary, steps, usage, files, verification } = turn;
  const warnings = session.state.messages.flatMap((each) =>
    each.role === 'notice' && each.level === 'warn' ? each.text : [],
  );
  const { diff, flaw } = await patchOf(session, turn);
  const ending = flaw
    ? { status: 'failed' as const, summary: `The task ended as ${status}, but ${flaw}.` }
    : { status, summary, untested: whyUntested(turn) };
  return { ...ending, steps, usage, files, verification, diff, ...(warnings.length > 0 && { warnings }) };
}
