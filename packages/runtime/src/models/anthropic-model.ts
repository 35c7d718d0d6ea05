import { createAnthropic } from '@ai-sdk/anthropic';
import type { LanguageModel } from 'ai';
import { type ModelChoice, endpointAddress } from './choose-model.ts';

export function anthropicModel(choice: ModelChoice, send: typeof fetch): LanguageModel {
  // Both are always given, or the provider would take them from the environment, past the rule on trust.
  const provider = createAnthropic({
    baseURL: endpointAddress(choice),
    apiKey: choice.apiKey ?? '',
    fetch: send,
  });
  return provider.languageModel(choice.modelID);
}
