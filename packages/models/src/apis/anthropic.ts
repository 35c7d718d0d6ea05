import { createAnthropic } from '@ai-sdk/anthropic';
import type { Connection, ModelRequest } from './connection.ts';

export function connect({ endpoint, name }: ModelRequest): Connection {
  const { baseUrl, apiKey = '', headers, fetch } = endpoint;
  // The key and the address are always given, or the SDK would take them from the process's environment.
  return { model: createAnthropic({ baseURL: baseUrl, apiKey, headers, fetch }).languageModel(name) };
}
