import { messageOf } from '@kerf/schema/utils';
import { type Endpoint, endpointAddress } from './choose-model.ts';

const TIMEOUT_MS = 10_000;

export type ModelListing = { models: string[] } | { problem: string; remedy: string; isCertain: boolean };

/** Asks an endpoint for its models, which costs no tokens. */
export async function listModels(endpoint: Endpoint): Promise<ModelListing> {
  const { provider, baseURL } = endpoint;
  const address = endpointAddress(endpoint);
  const checkAddress = `Check ${provider}_BASE_URL, which most often ends in /v1.`;
  let response: Response;
  try {
    const query = baseURL.search || (provider === 'ANTHROPIC' ? '?limit=1000' : '');
    // A redirect could carry the key to another host.
    const request = {
      headers: headersFor(endpoint),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    } as const;
    response = await fetch(`${address}/models${query}`, request);
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
    const problem = `${address} can't be reached: ${cause?.message || cause?.code || messageOf(error)}`;
    return { problem, remedy: `Start the server, or correct ${provider}_BASE_URL.`, isCertain: true };
  }
  const body = (await response.json().catch(() => undefined)) as { data?: unknown } | undefined;
  if (response.status === 401 || response.status === 403) {
    return {
      problem: `${address} refuses the key (${response.status})`,
      remedy: `Check ${provider}_API_KEY.`,
      isCertain: true,
    };
  }
  if (response.ok && Array.isArray(body?.data)) {
    return { models: body.data.map((model) => model?.id).filter((id) => typeof id === 'string') };
  }
  // Some endpoints serve chat alone.
  return {
    problem: `${address} answers, but lists no models (${response.status})`,
    remedy: checkAddress,
    isCertain: false,
  };
}

function headersFor({ provider, apiKey, headers }: Endpoint): Record<string, string> {
  if (provider === 'ANTHROPIC') return { 'x-api-key': apiKey ?? '', 'anthropic-version': '2023-06-01' };
  return { ...(apiKey && { Authorization: `Bearer ${apiKey}` }), ...headers };
}
