import type { Provider } from '../provider.ts';

export const moonshot: Provider = {
  id: 'moonshot',
  label: 'Moonshot',
  api: 'openai-chat',
  baseUrl: 'https://api.moonshot.ai/v1',
  baseUrlVariables: ['MOONSHOT_BASE_URL'],
  keyVariables: ['MOONSHOT_API_KEY'],
  defaultModel: 'kimi-k3',
  priceList: 'moonshotai',
  effortFields: (effort) => ({ thinking: { type: effort === 'off' ? 'disabled' : 'enabled' } }),
};
