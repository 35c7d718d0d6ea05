import type { Provider } from '../provider.ts';

export const deepseek: Provider = {
  id: 'deepseek',
  label: 'DeepSeek',
  api: 'openai-chat',
  baseUrl: 'https://api.deepseek.com/v1',
  baseUrlVariables: ['DEEPSEEK_BASE_URL'],
  keyVariables: ['DEEPSEEK_API_KEY'],
  defaultModel: 'deepseek-v4-pro',
  priceList: 'deepseek',
  effortFields: (effort) =>
    effort === 'off'
      ? { thinking: { type: 'disabled' } }
      : { thinking: { type: 'enabled' }, reasoning_effort: effort === 'max' ? 'max' : 'high' },
};
