import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';
import { awsRegion } from '../providers/bedrock.ts';
import type { Connection, ModelRequest } from './connection.ts';

export function connect({ endpoint, name }: ModelRequest): Connection {
  const { baseUrl, apiKey = '', headers, fetch, env, provider } = endpoint;
  const credentials = provider.credentialVariables ? env : {};
  const bedrock = createAmazonBedrock({
    baseURL: baseUrl,
    region: awsRegion(env),
    apiKey,
    accessKeyId: credentials.AWS_ACCESS_KEY_ID ?? '',
    secretAccessKey: credentials.AWS_SECRET_ACCESS_KEY ?? '',
    sessionToken: credentials.AWS_SESSION_TOKEN || undefined,
    headers,
    fetch,
  });
  return {
    model: bedrock.languageModel(name),
    prepare: name.includes('claude') ? withCachePoints : undefined,
  };
}

/** Bedrock has its own name for Anthropic's cache marks. */
function withCachePoints(call: LanguageModelV4CallOptions): LanguageModelV4CallOptions {
  const cachePoint = { bedrock: { cachePoint: { type: 'default' } } };
  const prompt = call.prompt.map((message) =>
    message.providerOptions?.anthropic?.cacheControl
      ? { ...message, providerOptions: { ...cachePoint, ...message.providerOptions } }
      : message,
  );
  return { ...call, prompt };
}
