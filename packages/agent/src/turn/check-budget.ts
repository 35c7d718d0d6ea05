import { BudgetSpent, checkSpending } from '@kerf/backend-contract';
import { NO_USAGE, runningTurn } from '@kerf/schema';
import type { ModelSettings } from '../model/model-settings.ts';
import type { RunningTurn } from './turn.ts';

const DEFAULT_MAX_STEPS = 100;

/** Throws `BudgetSpent` when the turn may make no further request. */
export async function checkBudget(turn: RunningTurn, { cost }: ModelSettings): Promise<void> {
  const { log, budget } = turn.parent ?? turn;
  const { steps = 0, usage = NO_USAGE } = runningTurn(log.state) ?? {};
  // Where the endpoint reports no usage, each step is counted at the size of its context.
  const tokens = usage.inputTokens + usage.outputTokens || steps * log.state.contextTokens;
  const { maxSteps = DEFAULT_MAX_STEPS, maxCostUsd } = budget;
  checkSpending({ ...budget, maxSteps }, { steps, tokens, costUsd: usage.costUsd });

  // To go on without a cost would ignore the limit. A subagent's model may lack the price that its parent's has.
  if (maxCostUsd === undefined) return;
  const problem = `Stopped: the budget of $${maxCostUsd} can't be kept`;
  if ((await cost?.(NO_USAGE)) === undefined) {
    throw new BudgetSpent(
      `${problem}, since the model's price is not known. Set its prices, or limit steps or tokens instead.`,
    );
  }
  if (steps > 0 && usage.costUsd === undefined)
    throw new BudgetSpent(`${problem}, since the endpoint reports no usage. Limit steps instead.`);
}
