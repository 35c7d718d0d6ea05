import { createOpenRouter } from '@openrouter/ai-sdk-provider';
import type { Connection, ModelRequest } from './connection.ts';

export function connect({ endpoint, name, effort }: ModelRequest): Connection {
  const { baseUrl, apiKey = '', headers, fetch } = endpoint;
  const provider = createOpenRouter({ baseURL: baseUrl, apiKey, headers, fetch, compatibility: 'strict' });
  const reasoning =
    effort && ({ effort: effort === 'off' ? 'none' : effort === 'max' ? 'xhigh' : effort } as const);
  return { model: provider.chat(name, { reasoning }), handlesEffort: true };
}
