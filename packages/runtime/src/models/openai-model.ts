import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { type ModelChoice, defaultURL, endpointAddress } from './choose-model.ts';

/**
 * OpenAI's newer models refuse `max_tokens`, and many other servers ignore `max_completion_tokens`. So OpenAI
 * gets the new name, and any other endpoint gets the old one until it asks for the new, as Azure and proxies do.
 */
export function openAIModel(choice: ModelChoice, send: typeof fetch): LanguageModel {
  let usesNewName = choice.baseURL.host === defaultURL('OPENAI').host;
  const provider = createOpenAICompatible({
    name: 'openai-compatible',
    baseURL: endpointAddress(choice),
    queryParams: choice.baseURL.search ? Object.fromEntries(choice.baseURL.searchParams) : undefined,
    apiKey: choice.apiKey,
    headers: choice.headers,
    includeUsage: true,
    transformRequestBody: (body) => (usesNewName ? withNewName(body) : body),
    async fetch(url, init) {
      const response = await send(url, init);
      if (usesNewName || response.status !== 400) return response;
      if (!/max_tokens.{1,80}use .?max_completion_tokens/i.test(await response.clone().text()))
        return response;
      usesNewName = true;
      return send(url, { ...init, body: JSON.stringify(withNewName(JSON.parse(String(init?.body)))) });
    },
  });
  return provider.chatModel(choice.modelID);
}

function withNewName({ max_tokens, ...body }: Record<string, unknown>): Record<string, unknown> {
  return { ...body, max_completion_tokens: max_tokens };
}
