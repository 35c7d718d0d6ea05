import { createGoogleGenerativeAI } from '@ai-sdk/google';
import type { Connection, ModelRequest } from './connection.ts';

export function connect({ endpoint, name, effort, abilities }: ModelRequest): Connection {
  const { baseUrl, apiKey = '', headers, fetch } = endpoint;
  // Without its thoughts, a model that thinks for minutes sends nothing at all.
  const thinks = effort !== 'off' && (abilities.reasoning ?? /^gemini-(2\.5|[3-9])/.test(name));
  return {
    model: createGoogleGenerativeAI({ baseURL: baseUrl, apiKey, headers, fetch }).languageModel(name),
    providerOptions: thinks ? { google: { thinkingConfig: { includeThoughts: true } } } : {},
  };
}
