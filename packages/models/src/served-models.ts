import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import { requestHeaders } from './http/request-headers.ts';
import type { Endpoint } from './provider.ts';

const TIMEOUT_MS = 10_000;

/** The names that an endpoint lists, or why it gave none. `isCertain` is false when it may work all the same. */
export type ModelListing = { models: string[] } | { problem: string; remedy: string; isCertain: boolean };

/** Asks an endpoint for its models, which costs no tokens. */
export async function servedModels(endpoint: Endpoint, timeoutMs = TIMEOUT_MS): Promise<ModelListing> {
  const { provider, api, baseUrl } = endpoint;
  const address = provider.baseUrlVariables[0] ?? `providers.${provider.id}.baseUrl`;
  if (api === 'bedrock') {
    return {
      problem: `${baseUrl} has no list of models`,
      remedy: 'Send a prompt to check it.',
      isCertain: false,
    };
  }
  const url =
    api === 'gateway'
      ? new URL('/v1/models', baseUrl)
      : `${baseUrl}/models${api === 'anthropic' ? '?limit=1000' : api === 'google' ? '?pageSize=1000' : ''}`;
  let response: Response;
  try {
    response = await endpoint.fetch(url, {
      headers: requestHeaders(endpoint),
      signal: AbortSignal.timeout(timeoutMs),
    });
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
    const problem = `${baseUrl} can't be reached: ${cause?.message || cause?.code || messageOf(error)}`;
    return { problem, remedy: `Start the server, or correct ${address}.`, isCertain: true };
  }
  const body = await response.text().catch(() => '');
  // Google refuses a bad key with a 400.
  if ([401, 403].includes(response.status) || (response.status === 400 && /API.key/i.test(body))) {
    const key = provider.keyVariables[0] ?? `providers.${provider.id}.apiKeyEnv`;
    return {
      problem: `${baseUrl} refuses the key (${response.status})`,
      remedy: `Check ${key}.`,
      isCertain: true,
    };
  }
  const models = response.ok ? namesIn(body) : undefined;
  if (models) return { models };
  return {
    problem: `${baseUrl} answers, but lists no models (${response.status})`,
    remedy: `Check ${address}, which most often ends in /v1.`,
    isCertain: false,
  };
}

function namesIn(body: string): string[] | undefined {
  const schema = z.union([
    z
      .object({ data: z.array(z.object({ id: z.string() })) })
      .transform(({ data }) => data.map(({ id }) => id)),
    z
      .object({ models: z.array(z.object({ name: z.string() })) })
      .transform(({ models }) => models.map(({ name }) => name.replace(/^models\//, ''))),
  ]);
  try {
    return schema.parse(JSON.parse(body)).filter((name) => !/embed|\p{Cc}/iu.test(name));
  } catch {
    return undefined;
  }
}
