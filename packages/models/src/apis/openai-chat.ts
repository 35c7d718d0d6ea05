import { OpenAICompatibleChatLanguageModel } from '@ai-sdk/openai-compatible';
import {
  APICallError,
  type LanguageModelV4CallOptions,
  type LanguageModelV4StreamResult,
} from '@ai-sdk/provider';
import { postForEvents } from '../http/event-stream.ts';
import { requestHeaders } from '../http/request-headers.ts';
import type { Effort, RequestBody } from '../provider.ts';
import { chunkReader } from './chat/read-chunks.ts';
import { bodyWriter } from './chat/write-body.ts';
import type { Connection, ModelRequest } from './connection.ts';

const NEW_LIMIT_NAME = /max_tokens.{1,80}use .?max_completion_tokens/i;

/**
 * The AI SDK converts each call, and makes those that don't stream. A streamed one is sent and read here: the SDK
 * would serialise the whole history each time, and pass each chunk through six web streams.
 */
export function connect({ endpoint, name, effort }: ModelRequest): Connection {
  const { effortFields = reasoningEffort, unsupportedFields = [] } = endpoint.provider;
  const url = `${endpoint.baseUrl}/chat/completions`;
  const headers = { 'user-agent': 'kerf', ...requestHeaders(endpoint) };
  const fields = {
    ...(effort && effortFields(effort)),
    ...Object.fromEntries(unsupportedFields.map((field) => [field, undefined])),
  };
  // Many servers ignore `max_completion_tokens`, so the old name is sent until the new one is asked for.
  let limitName = 'max_tokens';
  const sdk = new OpenAICompatibleChatLanguageModel(name, {
    provider: 'openai-compatible.chat',
    url: () => url,
    headers,
    fetch: endpoint.fetch,
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, [limitName]: max_tokens, ...fields }),
  });
  const writeBody = bodyWriter(sdk);

  async function stream(call: LanguageModelV4CallOptions): Promise<LanguageModelV4StreamResult> {
    const more = { stream: true, stream_options: { include_usage: true }, ...fields };
    const { body, warnings } = await writeBody(call, more);
    const request = { url, headers: { ...headers, ...call.headers }, body, signal: call.abortSignal };
    return postForEvents(endpoint.send, request, (parts) => chunkReader(parts, call, warnings));
  }

  async function withLimitName<Result>(send: () => Promise<Result>): Promise<Result> {
    const sent = limitName;
    try {
      return await send();
    } catch (error) {
      const isRefusal = APICallError.isInstance(error) && error.statusCode === 400;
      if (!isRefusal || sent !== 'max_tokens' || !NEW_LIMIT_NAME.test(error.responseBody ?? '')) throw error;
      limitName = 'max_completion_tokens';
      return send();
    }
  }

  return {
    model: {
      specificationVersion: 'v4',
      provider: sdk.provider,
      modelId: name,
      supportedUrls: {},
      doGenerate: (call) => withLimitName(() => sdk.doGenerate(call)),
      doStream: (call) => withLimitName(() => stream(call)),
    },
    handlesEffort: true,
  };
}

function reasoningEffort(effort: Effort): RequestBody {
  return { reasoning_effort: effort === 'off' ? 'none' : effort === 'max' ? 'high' : effort };
}
