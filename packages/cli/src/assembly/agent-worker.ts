import { requireModel } from '../settings/choose-model.ts';
import type { Assignment, Worker } from './backends.ts';
import { modelOptions } from './model-options.ts';
import { defaultTools } from './tools.ts';

/** Kerf's own loop, on the model that the settings name. */
export async function agentWorker({ settings, info, workspace }: Assignment): Promise<Worker> {
  return {
    ...(await modelOptions(requireModel(settings, info.modelID), settings)),
    tools: defaultTools(workspace, settings),
  };
}
