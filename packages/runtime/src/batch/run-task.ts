import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { resolveAllowedPath } from '@kerf/sandbox/files';
import { addUsage, NO_USAGE, whyUntested } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { type Race, race, resultOf } from '../attempts/race.ts';
import type { Runtime } from '../options.ts';
import { type CopyOptions, openCopy } from '../workspaces/open-copy.ts';
import type { OpenedWorkspace } from '../workspaces/policy.ts';
import type { PlannedTask } from './plan-tasks.ts';
import type { Task } from './read-tasks.ts';
import type { CheckResult, Outcome } from './results.ts';

interface TaskOptions extends CopyOptions {
  /** One for each attempt. */
  models: readonly (string | undefined)[];
  maxSteps: number;
  maxCostUsd?: number;
  signal: AbortSignal;
}

/** Runs one task in a new workspace for each attempt, and then its check on the best. It never throws: a failure is an outcome. */
export async function runBatchTask(
  runtime: Runtime,
  { task, source, hidden }: PlannedTask,
  { models, maxSteps, maxCostUsd, signal, ...copyOptions }: TaskOptions,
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
  let copies = 0;
  // Other ignored files may hold the answers, as an earlier batch's results do.
  const ignored = models.length > 1 ? 'installed' : undefined;
  async function openTaskCopy(): Promise<OpenedWorkspace> {
    const purpose = `${copyOptions.purpose}-${++copies}`;
    const copy = await openCopy(runtime, { ...copyOptions, purpose, ignored }, source);
    try {
      for (const path of hidden) await copy.workspace.remove(path, { recursive: true });
      return copy;
    } catch (error) {
      await copy[Symbol.asyncDispose]();
      throw error;
    }
  }

  try {
    await using ended = await race(runtime, {
      task: task.task,
      models,
      budget: { maxSteps: task.maxSteps ?? maxSteps, maxCostUsd, timeoutMs: task.timeoutMs },
      openCopy: openTaskCopy,
      openSession: (inCopy, model) =>
        inCopy.create({ directory: runtime.settings.directory, title: task.id, model }),
    });
    // The choice is not to be trusted when it was cut short.
    if (models.length > 1) signal.throwIfAborted();
    Object.assign(outcome, outcomeOf(ended));
    if (task.check && outcome.status !== 'failed') {
      outcome.check = await runCheck(ended.best.copy.workspace, task, task.check, signal);
      outcome.solved = outcome.check.exitCode === 0;
    }
  } catch (error) {
    Object.assign(outcome, { status: 'failed', summary: messageOf(error) });
  }
  outcome.durationMs = Date.now() - began;
  return outcome;
}

function outcomeOf(ended: Race): Partial<Outcome> {
  const { attempts, winner, best } = ended;
  const { session, turn, diff } = best;
  const { status, summary, files, verification } = turn;
  if (status === 'running' || status === 'interrupted') throw new Error('The task was interrupted.');
  const warnings = session.state.messages.flatMap((each) =>
    each.role === 'notice' && each.level === 'warn' ? each.text : [],
  );
  const areSeveral = attempts.length > 1;
  const ending =
    areSeveral && !winner && status !== 'failed'
      ? { status: 'stuck' as const, summary: `No attempt passed.\n\n${summary}` }
      : { status, summary, untested: whyUntested(turn) };
  return {
    ...ending,
    steps: attempts.reduce((sum, each) => sum + each.turn.steps, 0),
    usage: attempts.reduce((sum, each) => addUsage(sum, each.turn.usage), NO_USAGE),
    files,
    verification,
    diff,
    sessionID: session.id,
    ...(warnings.length > 0 && { warnings }),
    ...(areSeveral && { attempts: attempts.map((each) => ({ ...resultOf(each, ended), diff: each.diff })) }),
  };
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
