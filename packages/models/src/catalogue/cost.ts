import type { Prices } from '../provider-settings.ts';

/** The tokens of one request. Cache reads and writes are parts of `inputTokens`. */
export interface TokenCounts {
  inputTokens: number;
  outputTokens: number;
  cachedTokens?: number;
  cacheWriteTokens?: number;
}

/** The cost of one request in US dollars. */
export function costAt(
  { input, output, cacheRead = input, cacheWrite = input }: Prices,
  usage: TokenCounts,
): number {
  const { inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 } = usage;
  const uncached = Math.max(0, inputTokens - cachedTokens - cacheWriteTokens);
  return (
    (uncached * input + cachedTokens * cacheRead + cacheWriteTokens * cacheWrite + outputTokens * output) /
    1e6
  );
}
