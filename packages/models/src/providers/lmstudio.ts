import { z } from 'zod';
import { askServer } from '../local/ask-server.ts';
import type { Provider } from '../provider.ts';

export const lmstudio: Provider = {
  id: 'lmstudio',
  label: 'LM Studio',
  api: 'openai-chat',
  baseUrl: 'http://127.0.0.1:1234/v1',
  baseUrlVariables: ['LMSTUDIO_BASE_URL'],
  keyVariables: ['LMSTUDIO_API_KEY'],
  local: {
    async contextWindow(endpoint, name) {
      const model = () => z.object({ id: z.string(), loaded_context_length: z.int().positive().optional() });
      const listing = await askServer(endpoint, '/api/v0/models', () => z.object({ data: z.array(model()) }));
      return listing?.data.find(({ id }) => id === name)?.loaded_context_length;
    },
    remedy: 'Load the model in LM Studio with a Context Length of 32768 or more.',
  },
};
