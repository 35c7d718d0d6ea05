import { configuredModel, type ProviderOptions, providerVariables } from '@kerf/models';
import { ConfigError } from '@kerf/schema';
import type { Settings } from '../settings/load.ts';

/** The variables that name a model, with the prefix that makes each value `provider/name`. On a tie, the earlier wins. */
const MODEL_VARIABLES = [
  ['KERF_MODEL', ''],
  ['OPENAI_MODEL', 'openai/'],
  ['ANTHROPIC_MODEL', 'anthropic/'],
] as const;

/** What the functions of `@kerf/models` take. They never read the environment themselves, since that would bypass trust. */
export function providerOptions({ modelEnv, providers }: Settings): ProviderOptions {
  return { env: modelEnv, providers };
}

/** The model that a variable names, as `provider/name`. */
export function namedModel({ values, origins }: Settings): string | undefined {
  const [first] = MODEL_VARIABLES.filter(([name]) => values[name]).sort(
    ([a], [b]) => (origins[a]?.rank ?? 0) - (origins[b]?.rank ?? 0),
  );
  return first && first[1] + values[first[0]];
}

/** The model that the settings select. With only a key or an address, it is the provider's name alone. */
export function chooseModel(settings: Settings): string | undefined {
  const named = namedModel(settings);
  if (named) return named;
  // Another model must not silently do the work in place of the one that the project names.
  if (MODEL_VARIABLES.some(([name]) => settings.trust.ignoredVariables.includes(name))) {
    throw new ConfigError(
      `Only ${settings.files.repositoryEnv} names a model, and this folder is not trusted. Read that file, then pass --trust.`,
    );
  }
  return configuredModel(providerOptions(settings));
}

export function howToSetModel({ files }: Settings): string {
  return `Run kerf alone to choose one, or set a provider's key, such as OPENAI_API_KEY or ANTHROPIC_API_KEY, or a local server's address in OPENAI_BASE_URL, in the environment or in ${files.userEnv}. kerf models --all lists the models.`;
}

/** When a key is missing because of the rules on trust, the error says so. Any other error is returned as it is. */
export function explainMissingKey(error: unknown, settings: Settings): unknown {
  const { trust, withheld, files, origins } = settings;
  if (!(error instanceof ConfigError)) return error;
  const provider = providerVariables(providerOptions(settings)).find(({ secrets }) =>
    error.message.startsWith(`${secrets[0]} is not set`),
  );
  if (!provider) return error;
  const { secrets, addresses } = provider;
  if (secrets.some((name) => withheld.includes(name))) {
    const address = addresses.find((name) => origins[name]?.source === files.repositoryEnv) ?? 'the address';
    return new ConfigError(
      `${files.repositoryEnv} sets ${address}, so only a ${secrets[0]} from that file is sent. Add the key there, or remove the address.`,
    );
  }
  return [...secrets, ...addresses].some((name) => trust.ignoredVariables.includes(name))
    ? new ConfigError(`${secrets[0]} is not set. Set it, or pass --trust to use ${files.repositoryEnv}.`)
    : error;
}
