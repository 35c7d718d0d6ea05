import type { Provider } from '../provider.ts';

export const zai: Provider = {
  id: 'zai',
  label: 'Z.ai',
  api: 'openai-chat',
  baseUrl: 'https://api.z.ai/api/paas/v4',
  baseUrlVariables: ['ZAI_BASE_URL'],
  keyVariables: ['ZAI_API_KEY'],
  defaultModel: 'glm-5.3',
  priceList: 'zai',
  effortFields: (effort) => ({ thinking: { type: effort === 'off' ? 'disabled' : 'enabled' } }),
};
