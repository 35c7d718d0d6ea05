import { ConfigError } from '@kerf/schema';
import { httpFetch } from './http/http-fetch.ts';
import { httpRequest } from './http/http-request.ts';
import type { ApiName, Endpoint, Environment, Provider } from './provider.ts';
import { parseAddress } from './provider-settings.ts';
import { BUILT_IN } from './providers/built-in.ts';
import type { RegisteredProvider } from './registry.ts';
import { firstSet, parseHeaders, parseVariable } from './variables.ts';

const ADDRESS = 'an http or https address with no password in it, such as http://localhost:11434/v1';

/** Looks up a provider's address and key. It throws a `ConfigError` when either is missing or malformed. */
export function endpointOf(provider: RegisteredProvider, env: Environment): Endpoint {
  const url =
    parseVariable(env, firstSet(env, provider.baseUrlVariables), parseAddress, ADDRESS) ??
    defaultUrl(provider, env);
  if (!url) {
    const names = [...(provider.locationVariables ?? []), ...provider.baseUrlVariables].join(' or ');
    throw new ConfigError(`${provider.label} has no valid address. Set ${names}.`);
  }
  const builtIn = BUILT_IN.find(({ id }) => id === provider.id);
  const isElsewhere = url.host !== (builtIn && defaultUrl(builtIn, env))?.host;
  const api = (isElsewhere && provider.apiElsewhere) || provider.api;

  const parseKey = (text: string): string | undefined => (/^[ -~]+$/.test(text) ? text : undefined);
  const apiKey = parseVariable(
    env,
    firstSet(env, provider.keyVariables),
    parseKey,
    'plain ASCII on one line: copy it again',
  );
  // A local server, or a stand-in at another address, may need no key. A key that the settings name is always needed.
  const isKeyOptional =
    provider.local || (isElsewhere && !provider.isMoved) || provider.keyVariables.length === 0;
  if (!apiKey && !isKeyOptional && !firstSet(env, provider.credentialVariables)) throw missingKey(provider);

  const extraHeaders = parseVariable(
    env,
    provider.headersVariable,
    parseHeaders,
    'in the form A=1,B=2, in plain ASCII',
  );
  const send = httpRequest(env, url.searchParams);
  return {
    provider,
    api,
    baseUrl: url.origin + basePath(url, api, provider),
    isElsewhere,
    apiKey,
    headers: { ...provider.headers, ...extraHeaders },
    env,
    send,
    fetch: httpFetch(send),
  };
}

/** The variable or setting that shows that the user means to use this provider, if there is one. */
export function configuredBy(provider: RegisteredProvider, env: Environment): string | undefined {
  const { keyVariables, baseUrlVariables, locationVariables, local } = provider;
  const variable = firstSet(env, [
    ...keyVariables,
    ...baseUrlVariables,
    ...((local && locationVariables) || []),
  ]);
  const needsNoKey = local !== undefined || keyVariables.length === 0;
  return variable ?? (provider.isInSettings && needsNoKey ? `providers.${provider.id}` : undefined);
}

function defaultUrl({ baseUrl }: Provider, env: Environment): URL | undefined {
  return parseAddress(typeof baseUrl === 'string' ? baseUrl : (baseUrl(env) ?? ''));
}

/** People paste whole routes, and each vendor's own client takes the address without its version. */
function basePath({ pathname }: URL, api: ApiName, { local }: Provider): string {
  const path = pathname.replace(/(\/chat\/completions|\/messages|\/responses)?\/*$/, '');
  if (api === 'azure') return `${path.replace(/\/openai(\/.*)?$/, '')}/openai/v1`;
  if (api === 'google') return /\/v\d\w*(\/|$)/.test(path) ? path : `${path}/v1beta`;
  return (api === 'anthropic' || local) && !path.endsWith('/v1') ? `${path}/v1` : path;
}

function missingKey({ keyVariables, baseUrlVariables, apiElsewhere }: Provider): ConfigError {
  const alternative = apiElsewhere && baseUrlVariables[0];
  const remedy = alternative
    ? `Set it, or set ${alternative} to a local server that needs none.`
    : "Set it to the provider's key.";
  return new ConfigError(`${keyVariables[0]} is not set. ${remedy}`);
}
