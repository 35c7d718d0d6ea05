import { ConfigError } from '@kerf/schema';
import type { Environment, Provider, ProviderOptions } from './provider.ts';
import type { ModelSettings } from './provider-settings.ts';
import { allProviders } from './registry.ts';

/** The variables that one provider reads. */
export interface ProviderVariables {
  provider: string;
  /** Keys, credentials and headers. Redact them, and withhold them from commands. */
  secrets: string[];
  /** These decide where the secrets are sent. */
  addresses: string[];
  /** The model's name, limits and temperature. */
  others: string[];
}

/** The names of the variables that each provider reads, whether or not they are set. */
export function providerVariables(options: ProviderOptions = {}): ProviderVariables[] {
  return allProviders(options).map((provider) => {
    const {
      keyVariables,
      credentialVariables = [],
      locationVariables = [],
      variablePrefix: prefix,
    } = provider;
    const others = prefix
      ? [`${prefix}_MODEL`, `${prefix}_MODEL_CONTEXT_WINDOW`, `${prefix}_MAX_OUTPUT_TOKENS`]
      : [];
    return {
      provider: provider.id,
      secrets: [...keyVariables, ...credentialVariables].concat(provider.headersVariable ?? []),
      addresses: [...provider.baseUrlVariables, ...locationVariables],
      others: others.concat(provider.temperatureVariable ?? []),
    };
  });
}

/** The values of every provider's keys, and of its headers that hold credentials, to redact. */
export function secretValues(options: ProviderOptions = {}): string[] {
  const { env = process.env, providers = {} } = options;
  // A key that the settings have replaced is still a key.
  const values = [...providerVariables(), ...providerVariables(options)].flatMap(({ secrets }) =>
    secrets.map((name) => read(env, name)),
  );
  const headers = allProviders(options)
    .map(({ headersVariable }) => parseHeaders(read(env, headersVariable) ?? ''))
    .concat(Object.values(providers).map(({ headers }) => headers))
    .flatMap((each) => Object.entries(each ?? {}))
    // A value such as `application/json` must not vanish from every file that is read.
    .filter(([name]) => /key|token|auth|secret|cookie|password/i.test(name))
    .map(([, value]) => value.replace(/^(Bearer|Basic) +/i, ''));
  return [...new Set([...values, ...headers])].filter((value): value is string => Boolean(value));
}

/** An empty value counts as not set. */
export function read(env: Environment, name: string | undefined): string | undefined {
  return (name && env[name]?.trim()) || undefined;
}

export function firstSet(env: Environment, names: readonly string[] = []): string | undefined {
  return names.find((name) => read(env, name));
}

/** The variable's value, parsed. The error never shows the value, which may be a secret. */
export function parseVariable<Value>(
  env: Environment,
  name: string | undefined,
  parse: (text: string) => Value | undefined,
  expected: string,
): Value | undefined {
  const text = read(env, name);
  const value = text === undefined ? undefined : parse(text);
  if (text !== undefined && value === undefined) throw new ConfigError(`${name} must be ${expected}.`);
  return value;
}

export function parseHeaders(text: string): Record<string, string> | undefined {
  // A comma starts a new header only where a name and `=` follow, so a value may hold commas.
  const pairs = text
    .replace(/,$/, '')
    .split(/,(?= *[\w.-]+ *=)/)
    .map((pair) => /^ *([\w.-]+) *=([ -~]*)$/.exec(pair));
  if (pairs.includes(null)) return undefined;
  return Object.fromEntries(pairs.map((pair) => [pair?.[1], pair?.[2]?.trim()]));
}

export function temperatureOf({ temperatureVariable }: Provider, env: Environment): number | undefined {
  const parse = (text: string) => (/^\d*\.?\d+$/.test(text) && Number(text) <= 2 ? Number(text) : undefined);
  return parseVariable(env, temperatureVariable, parse, 'a number from 0 to 2, such as 0.7, or empty');
}

/** What the user says of a model. A variable wins over the `providers` setting. */
export function modelSettingsOf(provider: Provider, name: string, env: Environment): ModelSettings {
  const { variablePrefix: prefix, models = {} } = provider;
  const settings = Object.hasOwn(models, name) ? models[name] : undefined;
  const count = (suffix: string, least: number): number | undefined => {
    const parse = (text: string): number | undefined => {
      const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : 0;
      return value >= least && Number.isSafeInteger(value) ? value : undefined;
    };
    return parseVariable(env, prefix && prefix + suffix, parse, `a whole number of at least ${least}`);
  };
  return {
    ...settings,
    contextWindow: count('_MODEL_CONTEXT_WINDOW', 1000) ?? settings?.contextWindow,
    maxOutputTokens: count('_MAX_OUTPUT_TOKENS', 1) ?? settings?.maxOutputTokens,
  };
}
