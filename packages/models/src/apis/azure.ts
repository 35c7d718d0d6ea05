import { createAzure } from '@ai-sdk/azure';
import type { Connection, ModelRequest } from './connection.ts';
import { responsesDefaults } from './responses-defaults.ts';

export function connect(request: ModelRequest): Connection {
  const { baseUrl, apiKey = '', headers } = request.endpoint;
  const { options, fetch } = responsesDefaults(request);
  const provider = createAzure({ baseURL: baseUrl, apiKey, headers, fetch });
  return { model: provider.responses(request.name), providerOptions: { azure: options } };
}
