import type { Provider } from '../provider.ts';

/** A model's name here is that of its deployment. */
export const azure: Provider = {
  id: 'azure',
  label: 'Azure OpenAI',
  api: 'azure',
  baseUrl: ({ AZURE_RESOURCE_NAME: name = '' }) =>
    /^[a-z\d-]+$/i.test(name) ? `https://${name}.openai.azure.com` : undefined,
  baseUrlVariables: ['AZURE_OPENAI_ENDPOINT', 'AZURE_BASE_URL'],
  locationVariables: ['AZURE_RESOURCE_NAME'],
  keyVariables: ['AZURE_API_KEY', 'AZURE_OPENAI_API_KEY'],
  defaultModel: 'gpt-6-sol',
  priceList: 'azure',
};
