import { z } from 'zod';

/** Tokens, as the endpoint reported them, and their cost. */
export const usageSchema = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** The part of `inputTokens` that was read from the endpoint's cache. */
  cachedTokens: z.number(),
  /** The part of `inputTokens` that was written to it. Absent when there was none. */
  cacheWriteTokens: z.number().optional(),
  /** In US dollars. Absent when the price of any of these tokens is not known. */
  costUsd: z.number().optional(),
});

/** A count of tokens. */
export type Usage = z.infer<typeof usageSchema>;

/** The count before any request. */
export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0 };

/** The sum of two counts. */
export function addUsage(total: Usage, more: Usage | undefined): Usage {
  if (!more) return total;
  const cacheWriteTokens = (total.cacheWriteTokens ?? 0) + (more.cacheWriteTokens ?? 0);
  // A sum that left out an unpriced part would pass for the whole cost.
  const costs = [total, more]
    .filter((usage) => usage.inputTokens + usage.outputTokens > 0)
    .map(({ costUsd }) => costUsd);
  const isPriced = costs.length > 0 && !costs.includes(undefined);
  return {
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
    cachedTokens: total.cachedTokens + more.cachedTokens,
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
    ...(isPriced && { costUsd: (total.costUsd ?? 0) + (more.costUsd ?? 0) }),
  };
}

/** Such as `$1.25` or `$0.0042`. A small cost is never rounded to nothing. */
export function costText(costUsd: number): string {
  if (costUsd > 0 && costUsd < 0.0001) return '<$0.0001';
  return `$${costUsd.toFixed(costUsd > 0 && costUsd < 0.1 ? 4 : 2)}`;
}
