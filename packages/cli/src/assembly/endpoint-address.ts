import type { Endpoint } from '../settings/choose-model.ts';

/** The address that routes are added to, with no query. People often paste a whole route, so that is taken off. */
export function endpointAddress({ provider, baseURL }: Endpoint): string {
  const path = baseURL.pathname.replace(/(\/chat\/completions|\/messages)?\/*$/, '');
  // Anthropic's own clients take the address without its version, and the AI SDK takes it with.
  return baseURL.origin + (provider === 'ANTHROPIC' && !path.endsWith('/v1') ? `${path}/v1` : path);
}
