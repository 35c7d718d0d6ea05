import type { Provider } from '../provider.ts';

export const openrouter: Provider = {
  id: 'openrouter',
  label: 'OpenRouter',
  api: 'openrouter',
  baseUrl: 'https://openrouter.ai/api/v1',
  baseUrlVariables: ['OPENROUTER_BASE_URL'],
  keyVariables: ['OPENROUTER_API_KEY'],
  defaultModel: 'anthropic/claude-sonnet-5',
  priceList: 'openrouter',
};
