import type { Provider } from '../provider.ts';

export const openai: Provider = {
  id: 'openai',
  label: 'OpenAI',
  api: 'openai-responses',
  baseUrl: 'https://api.openai.com/v1',
  baseUrlVariables: ['OPENAI_BASE_URL'],
  keyVariables: ['OPENAI_API_KEY'],
  defaultModel: 'gpt-6-sol',
  priceList: 'openai',
  // Most servers that imitate OpenAI have only the chat API.
  apiElsewhere: 'openai-chat',
  variablePrefix: 'OPENAI',
  headersVariable: 'OPENAI_EXTRA_HEADERS',
  temperatureVariable: 'OPENAI_TEMPERATURE',
};
