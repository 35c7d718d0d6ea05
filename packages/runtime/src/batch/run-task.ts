import type { Session } from '@kerf/agent';
import type { SandboxProvider } from '@kerf/sandbox';
import { NO_USAGE, whyUntested } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import type { Runtime } from '../options.ts';
import { sessionsIn } from '../sessions.ts';
import { openCopy } from '../workspaces/open-copy.ts';
import { patchOf } from '../workspaces/patches.ts';
import type { OpenedWorkspace } from '../workspaces/policy.ts';
import type { PlannedTask } from './plan-tasks.ts';
import type { Outcome } from './results.ts';
import { runCheck } from './run-check.ts';

interface TaskOptions {
  provider: SandboxProvider;
  purpose: string;
  maxSteps: number;
  signal: AbortSignal;
}

/** Runs one task in a new workspace, and then its check. It never throws: a failure is an outcome. */
export async function runTask(
  runtime: Runtime,
  { task, source, hidden }: PlannedTask,
  { provider, purpose, maxSteps, signal }: TaskOptions,
): Promise<Outcome> {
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
  let copy: OpenedWorkspace | undefined;
  let session: Session | undefined;
  const interrupt = (): void => void session?.interrupt();
  signal.addEventListener('abort', interrupt);
  try {
    copy = await openCopy(runtime, provider, source, purpose);
    const { workspace } = copy;
    for (const path of hidden) await workspace.remove(path, { recursive: true });
    session = await sessionsIn(runtime, copy).create({
      directory: runtime.settings.directory,
      title: task.id,
    });
    outcome.sessionID = session.id;
    await session.prompt(task.task, {
      budget: { maxSteps: task.maxSteps ?? maxSteps, timeoutMs: task.timeoutMs },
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
  // The copy tries its removal again, and warns if that fails too.
  await session?.dispose().catch(() => {});
  await copy?.[Symbol.asyncDispose]();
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
  const { diff, problem } = await patchOf(session, turn);
  const ending = problem
    ? { status: 'failed' as const, summary: `The task ended as ${status}, but ${problem}.` }
    : { status, summary, untested: whyUntested(turn) };
  return { ...ending, steps, usage, files, verification, diff, ...(warnings.length > 0 && { warnings }) };
}
