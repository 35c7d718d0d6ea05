import { calcPrice, findProvider, type PriceCalculation } from '@pydantic/genai-prices';
import type { Prices } from '../provider-settings.ts';
import type { TokenCounts } from './cost.ts';

const NOT_FOR_CHAT =
  /embed|tts|audio|realtime|transcri|whisper|image|moderation|guard|ocr|voxtral|orpheus|live/i;

/** The prices and window of a model. Without `providerId`, they are those of the model's maker. */
export function listedModel(name: string, providerId?: string): { prices?: Prices; contextWindow?: number } {
  const found = lookUp(name, providerId, { inputTokens: 0, outputTokens: 0 });
  return { prices: found && pricesOf(found), contextWindow: found?.model.context_window };
}

/** The cost of one request, with the higher rates of a long prompt and the rates of the time of day. */
export function listedCost(
  name: string,
  providerId: string | undefined,
  usage: TokenCounts,
): number | undefined {
  const found = lookUp(name, providerId, usage);
  return found && pricesOf(found) ? found.total_price : undefined;
}

/** The names of a provider's current chat models. */
export function listedNames(providerId: string): string[] {
  return (findProvider({ providerId })?.models ?? [])
    .filter(({ id, deprecated, context_window }) => !deprecated && context_window && !NOT_FOR_CHAT.test(id))
    .map(({ id }) => id);
}

function lookUp(
  name: string,
  providerId: string | undefined,
  usage: TokenCounts,
): PriceCalculation | undefined {
  const { inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 } = usage;
  const counts = {
    // Some endpoints leave cached tokens out of the total, which the library takes for an error.
    input_tokens: Math.max(inputTokens, cachedTokens + cacheWriteTokens),
    output_tokens: outputTokens,
    cache_read_tokens: cachedTokens,
    cache_write_tokens: cacheWriteTokens,
  };
  return calcPrice(counts, providerId ? name : name.replace(/^.*\//, ''), { providerId }) ?? undefined;
}

/** The list has entries with no prices, which the library would count as free. */
function pricesOf({ model_price }: PriceCalculation): Prices | undefined {
  const [input, output, cacheRead, cacheWrite] = ['input', 'output', 'cache_read', 'cache_write'].map(
    (kind) => {
      const price = model_price[`${kind}_mtok`];
      return typeof price === 'object' ? price.base : price;
    },
  );
  return input === undefined || output === undefined ? undefined : { input, output, cacheRead, cacheWrite };
}
