import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider';
import type { ApiName } from '../provider.ts';
import type { Connection, ModelRequest } from './connection.ts';

/** Each SDK is loaded only when it is used. */
const APIS = {
  'openai-chat': () => import('./openai-chat.ts'),
  'openai-responses': () => import('./openai-responses.ts'),
  anthropic: () => import('./anthropic.ts'),
  google: () => import('./google.ts'),
  azure: () => import('./azure.ts'),
  bedrock: () => import('./bedrock.ts'),
  openrouter: () => import('./openrouter.ts'),
  gateway: () => import('./gateway.ts'),
};

export type Connect = (request: ModelRequest) => Connection;

export async function loadApi(api: ApiName): Promise<Connect> {
  return (await APIS[api]()).connect;
}

/** The model with its defaults applied. The AI SDK's middleware would do this too, but its core is slow to load. */
export function createModel(connect: Connect, request: ModelRequest, onCall: () => void): LanguageModelV4 {
  const { model, providerOptions: defaults = {}, handlesEffort, prepare = (call) => call } = connect(request);
  const reasoning = handlesEffort ? undefined : request.effort === 'off' ? 'none' : request.effort;

  function withDefaults(call: LanguageModelV4CallOptions): LanguageModelV4CallOptions {
    onCall();
    const providerOptions = { ...call.providerOptions };
    for (const [name, options] of Object.entries(defaults)) {
      providerOptions[name] = { ...options, ...providerOptions[name] };
    }
    return prepare({ ...call, reasoning: call.reasoning ?? reasoning, providerOptions });
  }

  return {
    specificationVersion: 'v4',
    provider: model.provider,
    modelId: model.modelId,
    supportedUrls: model.supportedUrls,
    doGenerate: (call) => model.doGenerate(withDefaults(call)),
    doStream: (call) => model.doStream(withDefaults(call)),
  };
}
