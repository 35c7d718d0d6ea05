import type { ModelOptions } from '@kerf/agent';
import type { ModelChoice } from '../settings/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import { DEFAULTS } from '../settings/variables.ts';
import { httpFetch } from './http-fetch.ts';

/** The model and its limits. Only the provider in use is loaded. */
export async function modelOptions(choice: ModelChoice, { values }: Settings): Promise<ModelOptions> {
  const create =
    choice.provider === 'ANTHROPIC'
      ? (await import('./anthropic-model.ts')).anthropicModel
      : (await import('./openai-model.ts')).openAIModel;
  return {
    model: create(choice, httpFetch),
    contextWindow: choice.contextWindow,
    maxOutputTokens: choice.maxOutputTokens,
    temperature: choice.temperature,
    sendReasoning: values.KERF_SEND_REASONING ?? DEFAULTS.KERF_SEND_REASONING,
    idleTimeoutMs: values.KERF_IDLE_TIMEOUT_MS ?? DEFAULTS.KERF_IDLE_TIMEOUT_MS,
    maxRetries: values.KERF_MAX_RETRIES ?? DEFAULTS.KERF_MAX_RETRIES,
  };
}
