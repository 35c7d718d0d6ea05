import { createGateway } from '@ai-sdk/gateway';
import type { Connection, ModelRequest } from './connection.ts';

export function connect({ endpoint, name }: ModelRequest): Connection {
  // With an empty key, the SDK would look for one in the process's environment.
  const { baseUrl, apiKey = 'none', headers, fetch } = endpoint;
  return {
    model: createGateway({ baseURL: baseUrl, apiKey, headers, fetch }).languageModel(name),
    providerOptions: { openai: { store: false } },
  };
}
