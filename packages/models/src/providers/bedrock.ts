import type { Environment, Provider } from '../provider.ts';

export function awsRegion(env: Environment): string {
  return env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
}

export const bedrock: Provider = {
  id: 'bedrock',
  label: 'Amazon Bedrock',
  api: 'bedrock',
  baseUrl: (env) =>
    /^[a-z\d-]+$/.test(awsRegion(env))
      ? `https://bedrock-runtime.${awsRegion(env)}.amazonaws.com`
      : undefined,
  baseUrlVariables: ['AWS_ENDPOINT_URL_BEDROCK_RUNTIME'],
  locationVariables: ['AWS_REGION', 'AWS_DEFAULT_REGION'],
  keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
  credentialVariables: ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'],
  defaultModel: 'global.anthropic.claude-sonnet-5',
  priceList: 'aws',
};
