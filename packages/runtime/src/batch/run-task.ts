import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Session } from '@kerf/agent';
import type { Workspace } from '@kerf/sandbox';
import { resolveAllowedPath } from '@kerf/sandbox/files';
import { NO_USAGE, whyUntested } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { Runtime } from '../options.ts';
import { sessionsIn } from '../sessions.ts';
import { type CopyOptions, openCopy } from '../workspaces/open-copy.ts';
import { patchOf } from '../workspaces/patches.ts';
import type { OpenedWorkspace } from '../workspaces/policy.ts';
import type { PlannedTask } from './plan-tasks.ts';
import type { Task } from './read-tasks.ts';
import type { CheckResult, Outcome } from './results.ts';

interface TaskOptions extends CopyOptions {
  maxSteps: number;
  maxCostUsd?: number;
  signal: AbortSignal;
}

/** Runs one task in a new workspace, and then its check. It never throws: a failure is an outcome. */
export async function runBatchTask(
  runtime: Runtime,
  { task, source, hidden }: PlannedTask,
  { maxSteps, maxCostUsd, signal, ...copyOptions }: TaskOptions,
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
    copy = await openCopy(runtime, copyOptions, source);
    const { workspace } = copy;
    for (const path of hidden) await workspace.remove(path, { recursive: true });
    session = await sessionsIn(runtime, copy).create({
      directory: runtime.settings.directory,
      title: task.id,
    });
    outcome.sessionID = session.id;
    await session.prompt(task.task, {
      budget: { maxSteps: task.maxSteps ?? maxSteps, maxCostUsd, timeoutMs: task.timeoutMs },
    });
    signal.throwIfAborted();
    Object.assign(outcome, await outcomeOf(session));
    // This throws if the workspace is gone, even if the model reported success.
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

const CHECK_TIMEOUT_MS = 600_000;
const OUTPUT_KEPT_BYTES = 4000;

/** Writes the check files, which the agent never saw, and runs the command. */
async function runCheck(
  workspace: Workspace,
  task: Task,
  command: string,
  signal: AbortSignal,
): Promise<CheckResult> {
  for (const { path, content, mode } of filesOf(task.checkFiles ?? {})) {
    // A link that the agent left at this path must not redirect the write.
    const { absolute } = await resolveAllowedPath(workspace, posix.dirname(path), 'edit');
    const target = posix.join(absolute, posix.basename(path));
    await workspace.remove(target, { recursive: true });
    await workspace.writeFile(target, content, { mode });
  }
  const { exitCode, timedOut, stdout } = await workspace.exec(['sh', '-c', `exec 2>&1\n${command}`], {
    timeoutMs: task.checkTimeoutMs ?? CHECK_TIMEOUT_MS,
    encoding: 'latin1',
    signal,
  });
  return { exitCode, timedOut, output: Buffer.from(stdout.slice(-OUTPUT_KEPT_BYTES), 'latin1').toString() };
}

function* filesOf(
  files: string | Record<string, string>,
): Iterable<{ path: string; content: Buffer | string; mode?: number }> {
  if (typeof files !== 'string') {
    for (const [path, content] of Object.entries(files)) yield { path, content };
    return;
  }
  for (const path of readdirSync(files, { recursive: true, encoding: 'utf8' })) {
    const stat = statSync(join(files, path));
    if (stat.isFile()) yield { path, content: readFileSync(join(files, path)), mode: stat.mode & 0o777 };
  }
}
