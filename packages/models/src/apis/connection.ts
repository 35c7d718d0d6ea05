import type { LanguageModelV4, LanguageModelV4CallOptions, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { Effort, Endpoint } from '../provider.ts';
import type { Abilities } from '../provider-settings.ts';

export interface ModelRequest {
  endpoint: Endpoint;
  name: string;
  effort?: Effort;
  abilities: Abilities;
}

/** An SDK's model, and what each call to it needs. */
export interface Connection {
  model: LanguageModelV4;
  /** Defaults. A call's own options win. */
  providerOptions?: SharedV4ProviderOptions;
  /** True when the effort is already in the model's settings. Otherwise the SDK maps it. */
  handlesEffort?: boolean;
  prepare?(call: LanguageModelV4CallOptions): LanguageModelV4CallOptions;
}
