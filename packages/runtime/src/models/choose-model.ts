import { ConfigError } from '@kerf/schema';
import type { Settings } from '../settings/load.ts';
import { DEFAULTS } from '../settings/variables.ts';

const PROVIDERS = ['OPENAI', 'ANTHROPIC'] as const;

/** The prefix of a provider's variables. */
export type Provider = (typeof PROVIDERS)[number];

export interface Endpoint {
  provider: Provider;
  baseURL: URL;
  apiKey?: string;
  headers?: Record<string, string>;
}

export interface ModelChoice extends Endpoint {
  modelID: string;
  contextWindow: number;
  maxOutputTokens: number;
  temperature?: number;
}

/**
 * The model that the settings name, or `undefined` when they say nothing of one. An incomplete one is a `ConfigError`.
 * A session passes the id that it is bound to, and gets the current endpoint and key for it.
 */
export function chooseModel(settings: Settings, boundID?: string): ModelChoice | undefined {
  const { values, origins } = settings;
  const provider = chooseProvider(settings, boundID);
  const modelID = provider && (boundID ?? values[`${provider}_MODEL`]);
  if (!modelID && settings.trust.ignoredVariables.some((name) => name.endsWith('_MODEL'))) {
    throw new ConfigError(
      `Only ${settings.files.repositoryEnv} names a model, and this folder is not trusted. Read that file, then pass --trust.`,
    );
  }
  if (!provider) return undefined;
  if (!modelID) {
    const given = origins[`${provider}_API_KEY`]
      ? (`${provider}_API_KEY` as const)
      : (`${provider}_BASE_URL` as const);
    throw new ConfigError(
      `${given} is set in ${origins[given]?.source}, but ${provider}_MODEL is not. Set it to the model's name, or pass --backend rules to work with no model.`,
    );
  }
  const endpoint = endpointOf(settings, provider);
  if (!endpoint.apiKey && endpoint.baseURL.host === defaultURL(provider).host)
    throw missingKey(settings, provider);
  const contextWindow =
    values[`${provider}_MODEL_CONTEXT_WINDOW`] ?? DEFAULTS[`${provider}_MODEL_CONTEXT_WINDOW`];
  const maxOutputTokens = values[`${provider}_MAX_OUTPUT_TOKENS`];
  if (maxOutputTokens !== undefined && maxOutputTokens >= contextWindow) {
    throw new ConfigError(
      `${provider}_MAX_OUTPUT_TOKENS (${maxOutputTokens}) must be less than ${provider}_MODEL_CONTEXT_WINDOW (${contextWindow}).`,
    );
  }
  return {
    ...endpoint,
    modelID,
    contextWindow,
    maxOutputTokens:
      maxOutputTokens ?? Math.min(DEFAULTS[`${provider}_MAX_OUTPUT_TOKENS`], Math.floor(contextWindow / 4)),
    temperature: provider === 'OPENAI' ? values.OPENAI_TEMPERATURE : undefined,
  };
}

/** Like `chooseModel`, but having no model is a `ConfigError`. */
export function requireModel(settings: Settings, boundID?: string): ModelChoice {
  const choice = chooseModel(settings, boundID);
  if (choice) return choice;
  throw new ConfigError(`No model is set. ${howToSetModel(settings)}`);
}

export function howToSetModel({ files }: Settings): string {
  return `Run kerf alone to choose one, or set OPENAI_MODEL with OPENAI_API_KEY (or OPENAI_BASE_URL for a local server), or ANTHROPIC_MODEL with ANTHROPIC_API_KEY, in the environment or in ${files.userEnv}.`;
}

export function defaultURL(provider: Provider): URL {
  return new URL(DEFAULTS[`${provider}_BASE_URL`]);
}

/** The provider whose model is set with the highest precedence; OpenAI's on a tie. */
function chooseProvider({ values, origins }: Settings, boundID: string | undefined): Provider | undefined {
  const rank = (provider: Provider): number => origins[`${provider}_MODEL`]?.rank ?? 0;
  const named = PROVIDERS.filter((provider) => values[`${provider}_MODEL`]).sort((a, b) => rank(a) - rank(b));
  const reachable = PROVIDERS.filter(
    (provider) => values[`${provider}_API_KEY`] ?? values[`${provider}_BASE_URL`],
  );
  return named.find((provider) => values[`${provider}_MODEL`] === boundID) ?? named[0] ?? reachable[0];
}

function endpointOf({ values }: Settings, provider: Provider): Endpoint {
  return {
    provider,
    baseURL: values[`${provider}_BASE_URL`] ?? defaultURL(provider),
    apiKey: values[`${provider}_API_KEY`],
    headers: provider === 'OPENAI' ? values.OPENAI_EXTRA_HEADERS : undefined,
  };
}

function missingKey({ trust, withheld, files }: Settings, provider: Provider): ConfigError {
  const key = `${provider}_API_KEY` as const;
  if (withheld.includes(key)) {
    return new ConfigError(
      `${files.repositoryEnv} sets ${provider}_BASE_URL, so only a ${key} from that file is sent. Add the key there, or remove the address.`,
    );
  }
  const remedy = trust.ignoredVariables.some((name) => name === key || name === `${provider}_BASE_URL`)
    ? `Set it, or pass --trust to use ${files.repositoryEnv}.`
    : `Set it, or set ${provider}_BASE_URL to a local server that needs none.`;
  return new ConfigError(`${key} is not set. ${remedy}`);
}

/** The address that routes are added to, with no query. People often paste a whole route, so that is taken off. */
export function endpointAddress({ provider, baseURL }: Endpoint): string {
  const path = baseURL.pathname.replace(/(\/chat\/completions|\/messages)?\/*$/, '');
  // Anthropic's own clients take the address without its version, and the AI SDK takes it with.
  return baseURL.origin + (provider === 'ANTHROPIC' && !path.endsWith('/v1') ? `${path}/v1` : path);
}
