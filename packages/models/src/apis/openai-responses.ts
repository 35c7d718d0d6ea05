import { createOpenAI } from '@ai-sdk/openai';
import type { Connection, ModelRequest } from './connection.ts';
import { responsesDefaults } from './responses-defaults.ts';

export function connect(request: ModelRequest): Connection {
  const { baseUrl, apiKey = '', headers } = request.endpoint;
  const { options, fetch } = responsesDefaults(request);
  // The key and the address are always given, or the SDK would take them from the process's environment.
  const provider = createOpenAI({ baseURL: baseUrl, apiKey, headers, fetch });
  return { model: provider.responses(request.name), providerOptions: { openai: options } };
}
