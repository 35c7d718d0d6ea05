import type { Provider } from '../provider.ts';

export const groq: Provider = {
  id: 'groq',
  label: 'Groq',
  api: 'openai-chat',
  baseUrl: 'https://api.groq.com/openai/v1',
  baseUrlVariables: ['GROQ_BASE_URL'],
  keyVariables: ['GROQ_API_KEY'],
  defaultModel: 'openai/gpt-oss-120b',
  priceList: 'groq',
  effortFields: (effort) => ({
    reasoning_effort: effort === 'off' ? 'low' : effort === 'max' ? 'high' : effort,
  }),
};
