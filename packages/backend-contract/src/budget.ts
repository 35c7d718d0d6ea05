import { ValidationError } from '@kerf/schema';
import { callback, parseInput, TIMER_MAX_MS } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';
import { z } from 'zod';
import type { Budget } from './backend.ts';

const TASK_MAX_CHARS = 4 * 1024 * 1024;
/** Far past any model's output limit: only a reply that never ends gets here. */
export const REPLY_MAX_CHARS: number = 4 * 1024 * 1024;

const count = z.int().positive().optional();
const budgetSchema = z.object({
  maxSteps: count,
  maxTokens: count,
  maxCostUsd: z.number().positive().optional(),
  otherCostUsd: callback().optional(),
  timeoutMs: z.number().positive().max(TIMER_MAX_MS).optional(),
});

/** Thrown, or given as a signal's reason, to end a task as `stuck`. The message is its summary. */
export class BudgetSpent extends Error {}

/** Refuses a task or a budget that no backend could work with. */
export function checkTask(task: string, budget: Budget = {}): void {
  parseInput('the budget', budgetSchema, budget);
  if (typeof task !== 'string' || cutText(task, TASK_MAX_CHARS).trim() === '') {
    throw new ValidationError('The task is empty. Say what should be done.');
  }
  if (task.length > TASK_MAX_CHARS) {
    const limit = `past the limit of ${TASK_MAX_CHARS}`;
    throw new ValidationError(
      `The task has ${task.length} characters, ${limit}. Put it in a file, and name that.`,
    );
  }
}

/** Throws `BudgetSpent` when no further step may be taken. */
export function checkSpending(
  { maxSteps = Infinity, maxTokens = Infinity, maxCostUsd = Infinity, otherCostUsd }: Budget,
  { steps, tokens, costUsd = 0 }: { steps: number; tokens: number; costUsd?: number },
): void {
  if (steps >= maxSteps)
    throw new BudgetSpent(`Stopped: the budget of ${maxSteps} step${maxSteps === 1 ? '' : 's'} is spent.`);
  if (tokens >= maxTokens) throw new BudgetSpent(`Stopped: the budget of ${maxTokens} tokens is spent.`);
  if (costUsd + (otherCostUsd?.() ?? 0) >= maxCostUsd)
    throw new BudgetSpent(`Stopped: the cost budget of $${maxCostUsd} is spent.`);
}

/** A signal that follows `signal`, and aborts with `BudgetSpent` when the time is up. */
export function deadline(
  { timeoutMs }: Budget,
  signal?: AbortSignal,
): { signal: AbortSignal; clear(): void } {
  const time = new AbortController();
  const expire = (): void =>
    time.abort(new BudgetSpent(`Stopped: the time budget of ${timeoutMs} ms is spent.`));
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  return {
    signal: signal ? AbortSignal.any([signal, time.signal]) : time.signal,
    clear: () => clearTimeout(timer),
  };
}
