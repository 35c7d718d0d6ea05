import type { Provider } from '../provider.ts';
import type { Abilities, ModelSettings, Prices } from '../provider-settings.ts';
import { costAt, type TokenCounts } from './cost.ts';
import { familyOf } from './family.ts';

const FALLBACK_WINDOW = 128_000;
const FALLBACK_OUTPUT = 8192;
/** Thinking counts as output. Every recent model of these families takes at least this much. */
const THINKING_OUTPUT = 32_000;
const THINKING_FAMILIES = ['gpt', 'claude', 'gemini'];

/** In tokens. */
export interface Limits {
  contextWindow: number;
  maxOutputTokens: number;
}

export interface ModelDescription {
  limits: Limits;
  abilities: Abilities;
  /** Such as `gpt`, `claude` or `gemini`. `gpt` covers the GPT, o and Codex models, which expect `apply_patch`. */
  family?: string;
  /** `undefined` when they are not known. */
  prices(): Promise<Prices | undefined>;
  /** The cost of one request in US dollars, or `undefined` when the price is not known. */
  cost(usage: TokenCounts): Promise<number | undefined>;
}

interface Sources {
  settings: ModelSettings;
  /** The window that a local server reported. */
  servedWindow?: number;
  /** Whether the provider is at an address other than its own. */
  isElsewhere?: boolean;
}

/**
 * What is known of a model: the settings first, then its server, then the catalogue. The price list is large, so it is
 * loaded only when a price is needed, or a window that the small table lacks.
 */
export async function describeModel(
  provider: Provider,
  name: string,
  sources: Sources,
): Promise<ModelDescription> {
  const { settings, servedWindow, isElsewhere } = sources;
  const family = settings.family ?? familyOf(name);
  const isLocal = provider.local !== undefined || servedWindow !== undefined;
  // What somebody hosts themselves has neither the limits nor the price of the service with the same model.
  const isCatalogued =
    !isLocal && (family !== undefined || (provider.priceList !== undefined && !isElsewhere));
  const known = isCatalogued ? (await import('./known-limits.ts')).knownLimits(name) : undefined;
  const priceList = async () => (isCatalogued ? import('./price-list.ts') : undefined);
  const listed = async () => (await priceList())?.listedModel(name, provider.priceList);

  const contextWindow =
    settings.contextWindow ??
    servedWindow ??
    known?.contextWindow ??
    (await listed())?.contextWindow ??
    provider.fallbackWindow ??
    FALLBACK_WINDOW;
  const mayThink = isLocal || THINKING_FAMILIES.includes(family ?? '');
  const maxOutputTokens = known?.maxOutputTokens
    ? Math.min(known.maxOutputTokens, Math.floor(contextWindow / 3))
    : Math.min(mayThink ? THINKING_OUTPUT : FALLBACK_OUTPUT, Math.floor(contextWindow / 4));

  return {
    limits: { contextWindow, maxOutputTokens: settings.maxOutputTokens ?? maxOutputTokens },
    abilities: { ...known?.abilities, ...settings.abilities },
    family,
    prices: async () => settings.prices ?? (await listed())?.prices,
    cost: async (usage) =>
      settings.prices
        ? costAt(settings.prices, usage)
        : (await priceList())?.listedCost(name, provider.priceList, usage),
  };
}
