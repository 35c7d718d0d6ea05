import type { AgentDefinition, ModelOptions } from '@kerf/agent';
import { type Effort, qualifyModelName, type ResolvedModel, resolveModel } from '@kerf/models';
import { ConfigError, type SessionInfo } from '@kerf/schema';
import type { LanguageModel } from 'ai';
import type { KerfOptions, Runtime } from '../options.ts';
import type { Settings } from '../settings/load.ts';
import { DEFAULTS } from '../settings/variables.ts';
import { chooseModel, explainMissingKey, howToSetModel, providerOptions } from './choose-model.ts';

const OWN_MODEL_WINDOW = 128_000;
const OWN_MODEL_OUTPUT = 8192;
/** On a CPU, a server can take many minutes to read a prompt, and it sends nothing until it has. */
const LOCAL_START_MS = 30 * 60_000;
/** A model is resolved to check it and again to use it. Within this time, a local server is asked only once. */
const REUSE_MS = 10_000;

/** The model that a turn will use. The caller's own model has only a name and limits. */
export type SelectedModel = Pick<ResolvedModel, 'id' | 'name' | 'limits' | 'notes'> &
  Partial<Pick<ResolvedModel, 'abilities' | 'family' | 'cost' | 'temperature' | 'windowRemedy'>> & {
    model: LanguageModel;
    /** Whether the session records `id` and keeps the model for later turns. */
    isKept: boolean;
  };

export type SessionModel = Pick<SessionInfo, 'model' | 'modelID' | 'effort'>;

const recent = new WeakMap<KerfOptions, { key: string; until: number; model: ResolvedModel }>();

/**
 * The agent's model wins, then a model object of the caller's, then the session's own, then the caller's name, then
 * the one in the settings. `undefined` when there is none.
 */
export async function selectModel(
  runtime: Runtime,
  session: SessionModel,
  agent: AgentDefinition,
): Promise<SelectedModel | undefined> {
  const { options, settings } = runtime;
  const given = agent.model ?? options.model;
  const limits = agent.model ? undefined : options.limits;
  if (typeof given === 'object') {
    const {
      contextWindow = OWN_MODEL_WINDOW,
      maxOutputTokens = Math.min(OWN_MODEL_OUTPUT, Math.floor(contextWindow / 4)),
    } = limits ?? {};
    const { modelId: name } = given;
    return {
      model: given,
      id: name,
      name,
      limits: { contextWindow, maxOutputTokens },
      notes: [],
      isKept: false,
    };
  }
  const wanted = agent.model
    ? given
    : (session.model ?? given ?? unqualifiedModel(runtime, session) ?? chooseModel(settings));
  if (wanted === undefined) return undefined;
  const resolved = await resolveNamed(runtime, wanted, session.effort);
  const {
    contextWindow = resolved.limits.contextWindow,
    maxOutputTokens = Math.min(resolved.limits.maxOutputTokens, Math.floor(contextWindow / 3)),
  } = limits ?? {};
  return { ...resolved, ...(limits && { limits: { contextWindow, maxOutputTokens } }), isKept: !agent.model };
}

/** A session that names no provider has only the provider's own name for its last model. */
function unqualifiedModel({ agents, settings }: Runtime, { modelID }: SessionModel): string | undefined {
  const isAnAgents = agents.some(({ model }) =>
    typeof model === 'object' ? model.modelId === modelID : `/${model}`.endsWith(`/${modelID}`),
  );
  return modelID && !isAnAgents ? qualifyModelName(modelID, providerOptions(settings)) : undefined;
}

async function resolveNamed(
  { options, settings }: Runtime,
  wanted: string,
  level: string | undefined = options.effort,
): Promise<ResolvedModel> {
  const given = { ...providerOptions(settings), effort: level === 'default' ? undefined : (level as Effort) };
  const key = JSON.stringify([wanted, given]);
  const last = recent.get(options);
  if (last?.key === key && last.until > Date.now()) return last.model;
  const model = await resolveModel(wanted, given).catch((error: unknown) => {
    throw explainMissingKey(error, settings);
  });
  recent.set(options, { key, until: Date.now() + REUSE_MS, model });
  return model;
}

export function noModelError(settings: Settings): ConfigError {
  return new ConfigError(`No model is set. ${howToSetModel(settings)}`);
}

export function modelOptions(selected: SelectedModel, { values }: Settings): ModelOptions {
  const { model, id, isKept, limits, abilities, cost, temperature, windowRemedy } = selected;
  return {
    model,
    modelName: isKept ? id : undefined,
    ...limits,
    abilities,
    cost,
    temperature,
    windowRemedy,
    sendReasoning: values.KERF_SEND_REASONING ?? DEFAULTS.KERF_SEND_REASONING,
    idleTimeoutMs: values.KERF_IDLE_TIMEOUT_MS ?? DEFAULTS.KERF_IDLE_TIMEOUT_MS,
    // Only a local server has a remedy for its window.
    startTimeoutMs: windowRemedy && !values.KERF_IDLE_TIMEOUT_MS ? LOCAL_START_MS : undefined,
    maxRetries: values.KERF_MAX_RETRIES ?? DEFAULTS.KERF_MAX_RETRIES,
  };
}
