import { requireModel } from '../settings/choose-model.ts';
import type { Assignment, Worker } from './backends.ts';
import { modelOptions } from './model-options.ts';
import { defaultTools } from './tools.ts';

/** Kerf's own loop, on the model that the settings name. */
export async function agentWorker({ settings, info, workspace }: Assignment): Promise<Worker> {
  const model = await modelOptions(requireModel(settings, info.modelID), settings);
  const tools = defaultTools(workspace, settings);
  if (Object.keys(settings.mcpServers).length === 0) return { ...model, tools };
  const servers = await (await import('../mcp/client/server-tools.ts')).serverTools(settings, workspace);
  return { ...model, tools: { ...tools, ...servers.tools }, dispose: servers.dispose };
}
