import type { Provider } from '../provider.ts';

export const xai: Provider = {
  id: 'xai',
  label: 'xAI',
  api: 'openai-chat',
  baseUrl: 'https://api.x.ai/v1',
  baseUrlVariables: ['XAI_BASE_URL'],
  keyVariables: ['XAI_API_KEY'],
  defaultModel: 'grok-4.7',
  priceList: 'x-ai',
  effortFields: (effort) => ({
    reasoning_effort: effort === 'off' ? 'low' : effort === 'max' ? 'high' : effort,
  }),
};
