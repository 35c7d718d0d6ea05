import type { AgentDefinition } from '@kerf/agent';
import { ConfigError } from '@kerf/schema';
import { requireModel } from '../models/choose-model.ts';
import { type SelectedModel, selectModel } from '../models/model-options.ts';
import { type BackendName, type Runtime, findAgent } from '../options.ts';
import type { Settings } from '../settings/load.ts';
import { expandVariables } from '../settings/structured.ts';
/** What will do the turns. Only the `agent` backend has a model. */
export interface BackendChoice {
  backend: BackendName;
  model?: { modelID: string; contextWindow: number; maxOutputTokens: number };
}

/** Throws a `ConfigError` when the settings lack what the backend needs. */
export function chooseBackend(
  runtime: Runtime,
  boundID?: string,
  agent?: AgentDefinition,
): { backend: BackendName; model?: SelectedModel } {
  const { settings, options } = runtime;
  const { backend } = options;
  if (backend === 'acp') requireAcpAgent(settings);
  if (backend === 'acp' || backend === 'rules') return { backend };
  // A session that a model has worked in never falls back to the rules backend.
  const model =
    selectModel(runtime, boundID, agent) ?? (backend || boundID ? requireModel(settings) : undefined);
  return { backend: model ? 'agent' : 'rules', model };
}

/** Chooses the backend before any session exists, and logs what the user should know of the settings. */
export function checkBackend(
  runtime: Runtime,
  session: { agent?: string; modelID?: string } = {},
): BackendChoice {
  const { backend, model } = chooseBackend(runtime, session.modelID, findAgent(runtime, session.agent));
  if (backend === 'rules' && !runtime.options.backend)
    runtime.log.info('No model is set, so the rules backend does the work.');
  runtime.warnOfIgnored(runtime.settings);
  if (!model) return { backend };
  const { modelID, contextWindow, maxOutputTokens } = model;
  return { backend, model: { modelID, contextWindow, maxOutputTokens } };
}

/** The agent that the `acp` backend drives. */
export function requireAcpAgent({ acp, files, env }: Settings): NonNullable<Settings['acp']> {
  if (acp) return expandVariables(acp, env);
  const example = '"acp": { "command": "opencode", "args": ["acp"] }';
  throw new ConfigError(
    `--backend acp needs an agent. Name one in ${files.userJson}, such as ${example}. A repository's own counts only with --trust.`,
  );
}
