import { requireModel } from '../settings/choose-model.ts';
import type { Assignment, Worker } from './backends.ts';
import { modelOptions } from './model-options.ts';
import { profileNote } from './profile-note.ts';
import { projectOptions } from './project-options.ts';
import { defaultTools } from './tools.ts';
import { selfHealAttempts } from './verification.ts';

/** Kerf's own loop, on the model that the settings name. */
export async function agentWorker(assignment: Assignment): Promise<Worker> {
  const { settings, info, workspace, signal } = assignment;
  const chosen = requireModel(settings, info.modelID);
  // The project is listed while the model's code loads.
  const { ready, notes, stop } = profileNote(workspace, projectOptions(settings));
  const model = await modelOptions(chosen, settings);
  const tools = defaultTools(workspace, settings, { choices: assignment.choices, agent: info.agent });
  const servers =
    Object.keys(settings.mcpServers).length > 0
      ? await (await import('../mcp/server-tools.ts')).serverTools(settings, workspace, signal)
      : undefined;
  await ready;
  return {
    ...model,
    tools: { ...tools, ...servers?.tools },
    notes,
    selfHealAttempts: selfHealAttempts(assignment),
    async dispose() {
      stop();
      await servers?.dispose();
    },
  };
}
