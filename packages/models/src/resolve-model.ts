import type { LanguageModelV4 } from '@ai-sdk/provider';
import { ConfigError } from '@kerf/schema';
import { createModel, loadApi } from './apis/create-model.ts';
import { describeModel, type ModelDescription } from './catalogue/describe-model.ts';
import { configuredModel, parseModelID } from './choose-model.ts';
import { endpointOf } from './endpoint.ts';
import { isPrivateHost } from './http/hosts.ts';
import { servedWindow } from './local/served-window.ts';
import { EFFORTS, type Effort, type Endpoint, type ProviderOptions } from './provider.ts';
import { servedModels } from './served-models.ts';
import { modelSettingsOf, temperatureOf } from './variables.ts';

/** Below this, an agent's prompt and tools leave little room to work in. */
const SMALL_WINDOW = 16_000;
/** By then the first request has left, and the price list can load while the model thinks. */
const PRICE_LOAD_DELAY_MS = 200;

export interface ResolveOptions extends ProviderOptions {
  /** By default the provider chooses. */
  effort?: Effort;
}

export interface ResolvedModel extends ModelDescription {
  /** `provider/name`. */
  id: string;
  provider: string;
  name: string;
  baseUrl: string;
  model: LanguageModelV4;
  /** From `OPENAI_TEMPERATURE`. Like `limits`, it is for the caller to apply. */
  temperature?: number;
  /** For a local server: a sentence that says how to raise its window. */
  windowRemedy?: string;
  /** What the person should be told, such as that a default model was taken. */
  notes: string[];
}

/**
 * An AI SDK model with its limits and prices. `id` is `provider/name`, or `provider` for its default model. Without
 * it, the environment decides. It throws a `ConfigError` that says what to set.
 */
export async function resolveModel(id?: string, options: ResolveOptions = {}): Promise<ResolvedModel> {
  const { env = process.env, effort } = options;
  if (effort !== undefined && !EFFORTS.includes(effort)) {
    throw new ConfigError(`The effort must be one of: ${EFFORTS.join(', ')}.`);
  }
  const wanted = id ?? configuredModel(options);
  if (wanted === undefined) {
    throw new ConfigError(
      "No model is set. Set a provider's key, such as OPENAI_API_KEY or ANTHROPIC_API_KEY, or set KERF_MODEL to provider/name.",
    );
  }
  const { provider, name: given } = parseModelID(wanted, options);
  const endpoint = endpointOf(provider, env);
  const name = given ?? (await defaultModel(endpoint));
  const fullID = `${provider.id}/${name}`;
  const settings = modelSettingsOf(provider, name, env);

  const [connect, served] = await Promise.all([
    loadApi(endpoint.api),
    settings.contextWindow ? undefined : servedWindow(endpoint, name),
  ]);
  const { isElsewhere } = endpoint;
  const description = await describeModel(provider, name, {
    settings,
    servedWindow: served?.contextWindow,
    isElsewhere,
  });
  const { limits, abilities } = description;
  if (limits.maxOutputTokens >= limits.contextWindow) {
    const prefix = provider.variablePrefix;
    const [output, window] = prefix
      ? [`${prefix}_MAX_OUTPUT_TOKENS`, `${prefix}_MODEL_CONTEXT_WINDOW`]
      : [`maxOutputTokens of ${fullID}`, 'its contextWindow'];
    throw new ConfigError(
      `${output} (${limits.maxOutputTokens}) must be less than ${window} (${limits.contextWindow}).`,
    );
  }

  const canThink = abilities.reasoning !== false;
  const notes: string[] = [];
  if (!given) notes.push(`No model is named, so ${fullID} is used.`);
  if (effort && effort !== 'off' && !canThink)
    notes.push(`${fullID} does not reason, so the effort is ignored.`);
  if (served && served.contextWindow < SMALL_WINDOW) {
    notes.push(
      `${fullID} is served with a context window of only ${served.contextWindow} tokens. ${served.remedy}`,
    );
  }
  if (served?.warning) notes.push(served.warning);

  let isFirstCall = true;
  function loadPricesSoon(): void {
    // A failure to load is met again, and reported, when a cost is asked for.
    if (isFirstCall) setTimeout(() => description.prices().catch(() => {}), PRICE_LOAD_DELAY_MS).unref();
    isFirstCall = false;
  }
  return {
    ...description,
    id: fullID,
    provider: provider.id,
    name,
    baseUrl: endpoint.baseUrl,
    model: createModel(
      connect,
      { endpoint, name, abilities, effort: canThink ? effort : undefined },
      loadPricesSoon,
    ),
    temperature: temperatureOf(provider, env),
    windowRemedy: served?.remedy ?? provider.local?.remedy,
    notes,
  };
}

/** A server of the user's own may not have the provider's default model, so it is asked for its own. */
async function defaultModel(endpoint: Endpoint): Promise<string> {
  const { provider, api, isElsewhere, baseUrl } = endpoint;
  const { defaultModel: usual } = provider;
  if (usual && !(isElsewhere && api === provider.apiElsewhere)) return usual;

  const listing = await servedModels(endpoint);
  const remedy = `Name a model as ${provider.id}/<name>${provider.variablePrefix ? `, or set ${provider.variablePrefix}_MODEL` : ''}.`;
  if (!('models' in listing))
    throw new ConfigError(`${listing.problem}. ${listing.isCertain ? listing.remedy : remedy}`);
  const { models } = listing;
  if (usual && models.includes(usual)) return usual;
  // The first of a hosted service's many models could be any, at any price.
  const [first] =
    models.length === 1 || provider.local || isPrivateHost(new URL(baseUrl).hostname) ? models : [];
  if (first) return first;
  throw new ConfigError(`${baseUrl} serves ${models.length || 'no'} models. ${remedy}`);
}
