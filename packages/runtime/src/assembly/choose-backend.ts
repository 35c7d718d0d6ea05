import type { AgentDefinition } from '@kerf/agent';
import { ConfigError, type SessionInfo } from '@kerf/schema';
import { noModelError, type SelectedModel, type SessionModel, selectModel } from '../models/model-options.ts';
import { type BackendName, findAgent, type Runtime } from '../options.ts';
import { loadSettings, type Settings } from '../settings/load.ts';
import { expandVariables } from '../settings/structured.ts';
import { withExtensions } from './extensions.ts';

/** What will do the turns. Only the `agent` backend has a model. */
export interface BackendChoice {
  backend: BackendName;
  model?: {
    /** `provider/name`, as `Session.update` takes it. */
    id: string;
    /** The provider's own name for it. */
    modelID: string;
    contextWindow: number;
    maxOutputTokens: number;
  };
}

/** What to check. By default it is a new session in Kerf's own folder. */
export type SessionToCheck = Partial<
  Pick<SessionInfo, 'directory' | 'agent' | 'model' | 'modelID' | 'effort'>
>;

/** Throws a `ConfigError` when the settings lack what the backend needs. */
export async function chooseBackend(
  runtime: Runtime,
  session: SessionModel,
  agent: AgentDefinition,
): Promise<{ backend: BackendName; model?: SelectedModel }> {
  const { settings, options } = runtime;
  const { backend } = options;
  if (backend === 'acp') requireAcpAgent(settings);
  if (backend === 'acp' || backend === 'rules') return { backend };
  const model = await selectModel(runtime, session, agent);
  // A session that a model has worked in never falls back to the rules backend.
  if (!model && (backend || session.modelID)) throw noModelError(settings);
  for (const note of model?.notes ?? []) runtime.noteOnce(note);
  return { backend: model ? 'agent' : 'rules', model };
}

/** Chooses the backend before any session exists, and logs what the user should know of the settings. */
export async function checkBackend(own: Runtime, session: SessionToCheck = {}): Promise<BackendChoice> {
  const { directory = own.settings.directory } = session;
  const runtime =
    directory === own.settings.directory
      ? own
      : await withExtensions({ ...own, settings: loadSettings(directory, own.settings.env) });
  const { backend, model } = await chooseBackend(runtime, session, findAgent(runtime, session.agent));
  if (backend === 'rules' && !runtime.options.backend)
    runtime.noteOnce('No model is set, so the rules backend does the work.');
  runtime.warnOfIgnored(runtime.settings);
  return model ? { backend, model: { id: model.id, modelID: model.name, ...model.limits } } : { backend };
}

/** The agent that the `acp` backend drives. */
export function requireAcpAgent({ acp, files, env }: Settings): NonNullable<Settings['acp']> {
  if (acp) return expandVariables(acp, env);
  const example = '"acp": { "command": "opencode", "args": ["acp"] }';
  throw new ConfigError(
    `--backend acp needs an agent. Name one in ${files.userJson}, such as ${example}. A repository's own counts only with --trust.`,
  );
}
