import { ConfigError } from '@kerf/schema';
import { familyOf } from './catalogue/family.ts';
import { configuredBy } from './endpoint.ts';
import type { Environment, Provider, ProviderOptions } from './provider.ts';
import { allProviders, findProvider, type RegisteredProvider } from './registry.ts';
import { read } from './variables.ts';

/**
 * The model that the variables and settings select, or `undefined` when they select none. It is `provider/name`, or
 * `provider` alone when there is only a key or an address. It loads nothing and makes no request.
 */
export function configuredModel(options: ProviderOptions = {}): string | undefined {
  const { env = process.env } = options;
  const providers = allProviders(options);
  const named = providers.find((provider) => namedModel(provider, env));
  return (
    read(env, 'KERF_MODEL') ??
    (named && `${named.id}/${namedModel(named, env)}`) ??
    providers.find((provider) => configuredBy(provider, env))?.id
  );
}

/** `provider/name` for a name that has no provider, or `undefined` when no provider is set up. */
export function qualifyModelName(name: string, options: ProviderOptions = {}): string | undefined {
  const { env = process.env } = options;
  const usable = allProviders(options).filter(
    (provider) => namedModel(provider, env) ?? configuredBy(provider, env),
  );
  const family = familyOf(name);
  const provider =
    usable.find((each) => namedModel(each, env) === name || Object.hasOwn(each.models ?? {}, name)) ??
    usable.find(
      ({ defaultModel = '' }) => family && !name.includes('/') && defaultModel.startsWith(family),
    ) ??
    usable.find((each) => namedModel(each, env)) ??
    usable[0];
  return provider && `${provider.id}/${name}`;
}

/** Splits `provider/name`. `name` is absent when the provider's default is wanted. */
export function parseModelID(
  id: string,
  options: ProviderOptions,
): { provider: RegisteredProvider; name?: string } {
  if (/\p{Cc}/u.test(id)) throw new ConfigError("A model's name must be on one line.");
  const providers = allProviders(options);
  const [prefix = '', ...rest] = id.trim().split('/');
  const provider = findProvider(providers, prefix);
  if (provider) return { provider, name: rest.join('/') || namedModel(provider, options.env ?? process.env) };

  const qualified = prefix && rest.length === 0 && qualifyModelName(prefix, options);
  if (qualified) return parseModelID(qualified, options);
  const known = providers.map((each) => each.id).join(', ');
  const guess = prefix && qualifyModelName(id.trim(), options);
  const hint = guess ? ` If the slash is part of the model's name, write ${guess}.` : '';
  throw new ConfigError(
    `There is no provider named ${JSON.stringify(prefix)}. Name a model as provider/name, with one of: ${known}.${hint}`,
  );
}

function namedModel({ variablePrefix }: Provider, env: Environment): string | undefined {
  return read(env, variablePrefix && `${variablePrefix}_MODEL`);
}
