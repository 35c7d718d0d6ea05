import type { Provider } from '../provider.ts';

export const gateway: Provider = {
  id: 'gateway',
  label: 'Vercel AI Gateway',
  api: 'gateway',
  baseUrl: 'https://ai-gateway.vercel.sh/v4/ai',
  baseUrlVariables: ['AI_GATEWAY_BASE_URL'],
  keyVariables: ['AI_GATEWAY_API_KEY'],
  defaultModel: 'anthropic/claude-sonnet-5',
};
