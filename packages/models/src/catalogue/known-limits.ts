import { MODEL_CONFIGS, type ModelConfig } from 'llm-zoo';
import type { ModelSettings } from '../provider-settings.ts';
import { plainName } from './family.ts';

/** A model has an entry for each of its modes, such as with and without thinking. */
const ENTRIES = Map.groupBy(Object.values<ModelConfig>(MODEL_CONFIGS), ({ fullName }) => plainName(fullName));

/** The window, output limit and abilities of a well-known model. */
export function knownLimits(name: string): ModelSettings | undefined {
  const plain = plainName(name);
  const entries = ENTRIES.get(plain) ?? [];
  const entry = entries.find(({ deprecated }) => !deprecated) ?? entries[0];
  if (!entry) {
    // A point release that is newer than the table can write as much as the release that it follows.
    const [earlier] = ENTRIES.get(plain.replace(/(?<=\d)-\d(?=-|$)/, '')) ?? [];
    return earlier && { maxOutputTokens: earlier.maxOutputTokens };
  }
  const { contextWindow, maxOutputTokens, capabilities } = entry;
  return {
    contextWindow,
    maxOutputTokens,
    abilities: {
      tools: capabilities.supportsFunctionCalling,
      reasoning: entries.some((each) => each.capabilities.supportsReasoning),
      images: capabilities.supportsVision,
      pdf: capabilities.supportsNativePdf,
    },
  };
}
