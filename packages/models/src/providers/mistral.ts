import type { Provider } from '../provider.ts';

export const mistral: Provider = {
  id: 'mistral',
  label: 'Mistral',
  api: 'openai-chat',
  baseUrl: 'https://api.mistral.ai/v1',
  baseUrlVariables: ['MISTRAL_BASE_URL'],
  keyVariables: ['MISTRAL_API_KEY'],
  defaultModel: 'mistral-medium-3-5',
  priceList: 'mistral',
  effortFields: (effort) => ({ reasoning_effort: effort === 'off' ? 'none' : 'high' }),
  // It reports usage without being asked.
  unsupportedFields: ['stream_options'],
};
