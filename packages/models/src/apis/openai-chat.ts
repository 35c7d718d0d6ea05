import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { rewriteOnRefusal } from '../http/rewrite-on-refusal.ts';
import type { Effort, RequestBody } from '../provider.ts';
import type { Connection, ModelRequest } from './connection.ts';
import { reuseHistory } from './reuse-history.ts';

export function connect({ endpoint, name, effort }: ModelRequest): Connection {
  const { effortFields = reasoningEffort, unsupportedFields = [] } = endpoint.provider;
  const fields = {
    ...(effort && effortFields(effort)),
    ...Object.fromEntries(unsupportedFields.map((field) => [field, undefined])),
  };
  const { prepare, send } = reuseHistory(endpoint.fetch);
  const provider = createOpenAICompatible({
    name: 'openai-compatible',
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey,
    headers: endpoint.headers,
    includeUsage: true,
    transformRequestBody: (body) => ({ ...body, ...fields }),
    // Many servers ignore `max_completion_tokens`, so the old name is sent until the new one is asked for.
    fetch: rewriteOnRefusal(
      send,
      /max_tokens.{1,80}use .?max_completion_tokens/i,
      ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens }),
    ),
  });
  return { model: provider.chatModel(name), handlesEffort: true, prepare };
}

function reasoningEffort(effort: Effort): RequestBody {
  return { reasoning_effort: effort === 'off' ? 'none' : effort === 'max' ? 'high' : effort };
}
