import type { Provider } from '../provider.ts';

export const anthropic: Provider = {
  id: 'anthropic',
  label: 'Anthropic',
  api: 'anthropic',
  baseUrl: 'https://api.anthropic.com/v1',
  baseUrlVariables: ['ANTHROPIC_BASE_URL'],
  keyVariables: ['ANTHROPIC_API_KEY'],
  defaultModel: 'claude-opus-5-5',
  priceList: 'anthropic',
  variablePrefix: 'ANTHROPIC',
  fallbackWindow: 200_000,
};
