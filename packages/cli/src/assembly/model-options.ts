import type { ModelOptions } from '@kerf/agent';
import type { ModelChoice } from '../settings/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import { DEFAULTS } from '../settings/variables.ts';

/** Node's fetch gives up on a silent reply after this long. A model on a CPU can take longer over a prompt. */
const FETCH_IDLE_MS = 300_000;

/** The model and its limits. Only the provider in use is loaded. */
export async function modelOptions(choice: ModelChoice, { values }: Settings): Promise<ModelOptions> {
  const create =
    choice.provider === 'ANTHROPIC'
      ? (await import('./anthropic-model.ts')).anthropicModel
      : (await import('./openai-model.ts')).openAIModel;
  const isPatient = (values.KERF_IDLE_TIMEOUT_MS ?? 0) > FETCH_IDLE_MS;
  return {
    model: create(choice, isPatient ? (await import('./patient-fetch.ts')).patientFetch() : fetch),
    contextWindow: choice.contextWindow,
    maxOutputTokens: choice.maxOutputTokens,
    temperature: choice.temperature,
    sendReasoning: values.KERF_SEND_REASONING ?? DEFAULTS.KERF_SEND_REASONING,
    idleTimeoutMs: values.KERF_IDLE_TIMEOUT_MS ?? DEFAULTS.KERF_IDLE_TIMEOUT_MS,
    maxRetries: values.KERF_MAX_RETRIES ?? DEFAULTS.KERF_MAX_RETRIES,
  };
}
