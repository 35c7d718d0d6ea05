import type { TaskOutcome } from '@kerf/backend-contract';
import { KerfError, type Todo, type Verification } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { ACTIONS, type Intent, type IntentAction } from '../classify/intent.ts';
import { describe, findCopies, findDead, findUses, impact, overview, trace } from './explain.ts';
import { fixChecks, fixError, fixImports } from './fix.ts';
import { type Handler, type RequestJob, stuck } from './job.ts';
import { code, list, paragraphs, withPlaces } from './markdown.ts';
import { mergeCopies, removeDead, rename, replace } from './refactor.ts';
import { runChecks } from './run-checks.ts';

const MAX_TITLE_CHARS = 100;

const HANDLERS: Record<IntentAction, Handler> = {
  overview,
  describe,
  findUses,
  trace,
  findDead,
  findCopies,
  impact,
  rename,
  replace,
  removeDead,
  mergeCopies,
  test: (job) => runChecks(job, 'test'),
  build: (job) => runChecks(job, 'quick'),
  fixError,
  fixImports,
  fixTests: (job) => fixChecks(job, 'full'),
  fixBuild: (job) => fixChecks(job, 'quick'),
};

/** Runs the intents in order. The first that is stuck ends the work, and the changes before it are kept. */
export async function carryOut(job: RequestJob, intents: readonly Intent[]): Promise<TaskOutcome> {
  const plan = intents.map(({ action, text }): Todo => {
    return { content: `${ACTIONS[action]}: ${cutText(text, MAX_TITLE_CHARS)}`, status: 'pending' };
  });
  const mark = (status: Todo['status'], from: number, to = from + 1): void => {
    for (const todo of plan.slice(from, to)) todo.status = status;
    if (plan.length > 1) job.task.emit({ type: 'todos.updated', todos: structuredClone(plan) });
  };

  const summaries: string[] = [];
  let verification: Verification | undefined;
  for (const [index, intent] of intents.entries()) {
    mark('in_progress', index);
    const outcome = await HANDLERS[intent.action](job, intent).catch((error: unknown): TaskOutcome => {
      if (error instanceof KerfError && !job.task.signal.aborted) return stuck(withPlaces(error.message));
      throw error;
    });
    summaries.push(outcome.summary);
    verification = outcome.verification ?? verification;
    if (outcome.status === 'stuck') {
      mark('cancelled', index, plan.length);
      const rest = intents.slice(index + 1).map(({ text }) => code(text));
      return { status: 'stuck', summary: paragraphs(...summaries, list('Not started', rest)), verification };
    }
    mark('completed', index);
  }
  return { status: 'done', summary: paragraphs(...summaries), verification };
}
