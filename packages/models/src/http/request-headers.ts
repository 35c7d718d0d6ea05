import type { Endpoint } from '../provider.ts';

/** The headers for a request that is made without the provider's SDK. */
export function requestHeaders({ api, apiKey, headers }: Endpoint): Record<string, string> {
  if (api === 'anthropic')
    return { 'x-api-key': apiKey ?? '', 'anthropic-version': '2023-06-01', ...headers };
  if (!apiKey) return headers;
  if (api === 'google') return { 'x-goog-api-key': apiKey, ...headers };
  if (api === 'azure') return { 'api-key': apiKey, ...headers };
  return { authorization: `Bearer ${apiKey}`, ...headers };
}
