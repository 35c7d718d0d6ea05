import type { LanguageModelV4 } from '@ai-sdk/provider';
import { gateway, type LanguageModel, wrapLanguageModel } from 'ai';

/** A model given by its name, or written for an older interface, in the current one. */
export function adaptModel(model: LanguageModel): LanguageModelV4 {
  const named =
    typeof model === 'string' ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) : model;
  // Wrapping is the AI SDK's public way to bring an older model up to date.
  return wrapLanguageModel({ model: named, middleware: [] });
}
