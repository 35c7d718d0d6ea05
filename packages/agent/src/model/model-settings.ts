import { callback, parseOptions, TIMER_MAX_MS } from '@kerf/schema/parse';
import type { LanguageModel } from 'ai';
import { z } from 'zod';
import { SYSTEM_PROMPT } from '../context/system-prompt.ts';
import type { ModelOptions, ModelWorker } from '../session/contract.ts';
import type { Model } from './read-reply.ts';

const count = z.int().positive();

const settingsSchema = z.object({
  model: z.custom<LanguageModel>(isModel, 'expected an AI SDK language model').transform(currentModel),
  modelName: z.string().min(1).optional(),
  cost: callback<NonNullable<ModelOptions['cost']>>().optional(),
  abilities: z.object({ images: z.boolean().optional(), pdf: z.boolean().optional() }).default({}),
  readAttachment: callback<NonNullable<ModelWorker['readAttachment']>>().optional(),
  windowRemedy: z.string().default("Raise the server's context length to 32768 or more."),
  instructions: z.string().default(SYSTEM_PROMPT),
  contextWindow: count.default(128_000),
  maxOutputTokens: count.default(8192),
  temperature: z.number().optional(),
  sendReasoning: z.boolean().default(true),
  idleTimeoutMs: count.max(TIMER_MAX_MS).default(180_000),
  startTimeoutMs: z.int().nonnegative().default(0),
  maxRetries: z.int().nonnegative().default(5),
  repositoryInstructions: z.boolean().default(true),
  notes: callback<() => readonly string[]>().optional(),
  selfHealAttempts: z.int().nonnegative().default(3),
});

export type ModelSettings = z.output<typeof settingsSchema> & { agentPrompt?: string };

/** Checks the options, and fills in the defaults. */
export function modelSettings(owner: string, options: ModelOptions): ModelSettings {
  return parseOptions(owner, settingsSchema, options);
}

/** The name under which a model's steps are logged. It tells two providers of one model apart. */
export function authorOf({ modelName, model }: ModelSettings): string {
  return modelName ?? `${model.provider}/${model.modelId}`;
}

function isModel(value: unknown): boolean {
  return typeof value === 'string' || (typeof value === 'object' && value !== null && 'doStream' in value);
}

function currentModel(model: LanguageModel): Model {
  if (typeof model === 'object' && model.specificationVersion === 'v4') return model;
  return {
    provider: typeof model === 'string' ? 'default' : model.provider,
    modelId: typeof model === 'string' ? model : model.modelId,
    // The AI SDK's core is slow to load, and only such a model needs it.
    doStream: async (request) => (await import('./adapt-model.ts')).adaptModel(model).doStream(request),
  };
}
