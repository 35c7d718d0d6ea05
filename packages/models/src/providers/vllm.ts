import { z } from 'zod';
import { askServer } from '../local/ask-server.ts';
import { templateEffortFields } from '../local/template-effort.ts';
import type { Provider } from '../provider.ts';

export const vllm: Provider = {
  id: 'vllm',
  label: 'vLLM',
  api: 'openai-chat',
  baseUrl: 'http://127.0.0.1:8000/v1',
  baseUrlVariables: ['VLLM_BASE_URL'],
  keyVariables: ['VLLM_API_KEY'],
  effortFields: templateEffortFields,
  local: {
    async contextWindow(endpoint, name) {
      const model = () => z.object({ id: z.string(), max_model_len: z.int().positive().nullish() });
      const listing = await askServer(endpoint, '/v1/models', () => z.object({ data: z.array(model()) }));
      return listing?.data.find(({ id }) => id === name)?.max_model_len ?? undefined;
    },
    remedy: 'Restart vLLM with --max-model-len 32768 or more.',
  },
};
