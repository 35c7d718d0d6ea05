import { z } from 'zod';

/** Tokens, as the endpoint reported them. `cachedTokens` is the part of `inputTokens` read from its cache. */
export const usageSchema = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
});

/** A count of tokens. */
export type Usage = z.infer<typeof usageSchema>;

/** The count before any request. */
export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0 };

/** The sum of two counts. */
export function addUsage(total: Usage, more: Usage | undefined): Usage {
  if (!more) return total;
  return {
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
    cachedTokens: total.cachedTokens + more.cachedTokens,
  };
}
