import type { AgentDefinition, ModelOptions } from '@kerf/agent';
import type { LanguageModel } from 'ai';
import type { Runtime } from '../options.ts';
import type { Settings } from '../settings/load.ts';
import { DEFAULTS } from '../settings/variables.ts';
import { type ModelChoice, chooseModel, requireModel } from './choose-model.ts';
import { httpFetch } from './http-fetch.ts';
/** The model that a turn will use, and its limits. It is either the caller's own or one at an endpoint. */
export type SelectedModel =
  | ModelChoice
  | (Pick<ModelChoice, 'modelID' | 'contextWindow' | 'maxOutputTokens'> & { model: LanguageModel });

/**
 * The agent's model wins, then the caller's, then the one that the session last used, then the one in the settings.
 * `undefined` when there is none.
 */
export function selectModel(
  { options, settings, agents }: Runtime,
  boundID?: string,
  agent?: AgentDefinition,
): SelectedModel | undefined {
  const model = agent?.model ?? options.model;
  const limits = agent?.model ? undefined : options.limits;
  if (typeof model === 'object') {
    const {
      contextWindow = DEFAULTS.OPENAI_MODEL_CONTEXT_WINDOW,
      maxOutputTokens = Math.min(DEFAULTS.OPENAI_MAX_OUTPUT_TOKENS, Math.floor(contextWindow / 4)),
    } = limits ?? {};
    return { model, modelID: model.modelId, contextWindow, maxOutputTokens };
  }
  // A model that only another agent uses does not stay with the session.
  const isAnotherAgents = agents.some(
    (each) => (typeof each.model === 'object' ? each.model.modelId : each.model) === boundID,
  );
  const modelID = model ?? (isAnotherAgents ? undefined : boundID);
  const choice = modelID ? requireModel(settings, modelID) : chooseModel(settings);
  return choice && { ...choice, ...limits };
}

/** Builds the model. Only the provider in use is loaded. */
export async function modelOptions(selected: SelectedModel, { values }: Settings): Promise<ModelOptions> {
  return {
    model: 'model' in selected ? selected.model : await endpointModel(selected),
    contextWindow: selected.contextWindow,
    maxOutputTokens: selected.maxOutputTokens,
    temperature: 'model' in selected ? undefined : selected.temperature,
    sendReasoning: values.KERF_SEND_REASONING ?? DEFAULTS.KERF_SEND_REASONING,
    idleTimeoutMs: values.KERF_IDLE_TIMEOUT_MS ?? DEFAULTS.KERF_IDLE_TIMEOUT_MS,
    maxRetries: values.KERF_MAX_RETRIES ?? DEFAULTS.KERF_MAX_RETRIES,
  };
}

async function endpointModel(choice: ModelChoice): Promise<LanguageModel> {
  return choice.provider === 'ANTHROPIC'
    ? (await import('./anthropic-model.ts')).anthropicModel(choice, httpFetch)
    : (await import('./openai-model.ts')).openAIModel(choice, httpFetch);
}
