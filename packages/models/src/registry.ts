import { ConfigError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import type { Provider, ProviderOptions } from './provider.ts';
import { type ProviderSettings, providersSchema } from './provider-settings.ts';
import { BUILT_IN } from './providers/built-in.ts';

/** A provider, with whether the settings mention it, and whether they give it an address. */
export type RegisteredProvider = Provider & { isInSettings?: boolean; isMoved?: boolean };

/** The built-in providers as the settings change them, followed by the user's own. */
export function allProviders({ providers = {} }: ProviderOptions): RegisteredProvider[] {
  const byID = new Map<string, RegisteredProvider>(BUILT_IN.map((provider) => [provider.id, provider]));
  const given =
    Object.keys(providers).length > 0 ? parseOptions('providers', providersSchema, providers) : {};
  for (const [id, settings] of Object.entries(given)) {
    byID.set(id, applySettings(byID.get(id) ?? newProvider(id, settings), settings));
  }
  return [...byID.values()];
}

/** `llama.cpp` and `LM-Studio` are found too. */
export function findProvider(
  providers: readonly RegisteredProvider[],
  id: string,
): RegisteredProvider | undefined {
  const plain = id.toLowerCase().replace(/[.-]/g, '');
  return providers.find((each) => each.id === id) ?? providers.find((each) => each.id === plain);
}

function newProvider(id: string, { api = 'openai-chat', baseUrl }: ProviderSettings): Provider {
  if (!baseUrl)
    throw new ConfigError(`providers.${id} needs a baseUrl, since it is not a built-in provider.`);
  return { id, label: id, api, baseUrl, baseUrlVariables: [], keyVariables: [] };
}

function applySettings(base: Provider, settings: ProviderSettings): RegisteredProvider {
  const { api, baseUrl, apiKeyEnv, headers, models: given = {} } = settings;
  const models = Array.isArray(given) ? Object.fromEntries(given.map((name) => [name, {}])) : given;
  return {
    ...base,
    // The usual key belongs to the usual address. Another address gets only the key that is named beside it.
    ...(baseUrl && {
      baseUrl,
      isMoved: true,
      baseUrlVariables: [],
      locationVariables: [],
      keyVariables: [],
      credentialVariables: undefined,
      headersVariable: undefined,
    }),
    ...(api && { api, apiElsewhere: undefined }),
    ...(apiKeyEnv && { keyVariables: [apiKeyEnv] }),
    isInSettings: true,
    headers,
    models,
    defaultModel: baseUrl ? Object.keys(models)[0] : (base.defaultModel ?? Object.keys(models)[0]),
  };
}
