import { ConfigError } from '@kerf/schema';
import { describeModel, type Limits } from './catalogue/describe-model.ts';
import { parseModelID } from './choose-model.ts';
import { configuredBy, endpointOf } from './endpoint.ts';
import type { Endpoint, Environment, ProviderOptions } from './provider.ts';
import type { Abilities, Prices } from './provider-settings.ts';
import { allProviders, type RegisteredProvider } from './registry.ts';
import { type ModelListing, servedModels } from './served-models.ts';
import { firstSet, modelSettingsOf, read } from './variables.ts';

const DISCOVERY_TIMEOUT_MS = 1500;

export interface ProviderStatus {
  id: string;
  label: string;
  isLocal: boolean;
  /** It has a key or an address, or it is a local server that answers. */
  available: boolean;
  /** The variable, setting or address by which it was found. Never a key's value. */
  foundBy?: string;
  /** The variables in which to save a key and an address for it. */
  keyVariable?: string;
  baseUrlVariable?: string;
  defaultModel?: string;
  /** What a local server, or a provider at an address of the user's own, lists. */
  servedModels?: string[];
}

export interface ListedModel extends Partial<Limits> {
  /** `provider/name`. */
  id: string;
  provider: string;
  name: string;
  available: boolean;
  prices?: Prices;
  abilities: Abilities;
}

/** Every provider, and whether it can be used now. Local servers are looked for on their usual ports. */
export function findProviders(options: ProviderOptions = {}): Promise<ProviderStatus[]> {
  return Promise.all(allProviders(options).map((provider) => statusOf(provider, options.env ?? process.env)));
}

/** The models that can be used now, and with `all` the rest of the catalogue too. No hosted service is asked. */
export async function listModels(options: ProviderOptions & { all?: boolean } = {}): Promise<ListedModel[]> {
  const { env = process.env, all } = options;
  const lists = allProviders(options).map(async (provider) => {
    const { available, servedModels: served } = await statusOf(provider, env);
    if (!available && !all) return [];
    const { priceList, defaultModel, models = {}, variablePrefix } = provider;
    const catalogued = async () =>
      priceList ? (await import('./catalogue/price-list.ts')).listedNames(priceList) : [];
    const names = new Set([
      read(env, variablePrefix && `${variablePrefix}_MODEL`),
      ...Object.keys(models),
      ...(served ?? [defaultModel, ...(await catalogued())]),
    ]);
    const defined = [...names].filter((name) => name !== undefined);
    return Promise.all(
      defined.map((name) => listedModel(provider, name, env, available, served !== undefined)),
    );
  });
  return (await Promise.all(lists)).flat();
}

/** Asks the provider of `id` for its models, which checks its address and key and costs no tokens. */
export async function checkProvider(id: string, options: ProviderOptions = {}): Promise<ModelListing> {
  return servedModels(endpointOf(parseModelID(id, options).provider, options.env ?? process.env));
}

async function statusOf(provider: RegisteredProvider, env: Environment): Promise<ProviderStatus> {
  const { id, label, local, keyVariables, baseUrlVariables } = provider;
  const setting = configuredBy(provider, env) ?? firstSet(env, provider.credentialVariables);
  const endpoint = setting || local ? validEndpoint(provider, env) : undefined;
  const listing =
    endpoint && (local || endpoint.isElsewhere)
      ? await servedModels(endpoint, DISCOVERY_TIMEOUT_MS)
      : undefined;
  const served = listing && 'models' in listing ? listing.models : undefined;
  const available = local ? served !== undefined : endpoint !== undefined;
  const usual = provider.defaultModel;
  return {
    id,
    label,
    isLocal: local !== undefined,
    available,
    foundBy: available ? (setting ?? endpoint?.baseUrl) : undefined,
    keyVariable: keyVariables[0],
    baseUrlVariable: baseUrlVariables[0],
    defaultModel: !served || (usual && served.includes(usual)) ? usual : served[0],
    servedModels: served,
  };
}

/** One provider that is set up wrongly does not hide the others. */
function validEndpoint(provider: RegisteredProvider, env: Environment): Endpoint | undefined {
  try {
    return endpointOf(provider, env);
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

async function listedModel(
  provider: RegisteredProvider,
  name: string,
  env: Environment,
  available: boolean,
  isElsewhere: boolean,
): Promise<ListedModel> {
  const settings = modelSettingsOf(provider, name, env);
  const { limits, abilities, prices } = await describeModel(provider, name, { settings, isElsewhere });
  return {
    id: `${provider.id}/${name}`,
    provider: provider.id,
    name,
    available,
    // A local server may have to load a model to tell its window, which is too much for a list.
    ...((!provider.local || settings.contextWindow) && limits),
    prices: await prices(),
    abilities,
  };
}
