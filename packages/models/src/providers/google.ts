import type { Provider } from '../provider.ts';

export const google: Provider = {
  id: 'google',
  label: 'Google',
  api: 'google',
  baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
  baseUrlVariables: ['GOOGLE_GEMINI_BASE_URL'],
  keyVariables: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  defaultModel: 'gemini-3.8-flash',
  priceList: 'google',
};
