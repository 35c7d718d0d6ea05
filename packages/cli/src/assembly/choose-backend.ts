import { log } from '../log.ts';
import { requireAcpAgent } from '../settings/acp-agent.ts';
import { chooseModel, requireModel } from '../settings/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import type { BackendName } from './backends.ts';
import type { Choices } from './choices.ts';

/** The backend to use. Commands call it before they make a session, so that bad settings leave none behind. */
export function chooseBackend(settings: Settings, choices: Choices, boundID?: string): BackendName {
  // A session that a model has worked in is never handed to the rules unasked.
  const backend = choices.backend ?? (boundID || chooseModel(settings) ? 'agent' : 'rules');
  if (backend === 'agent') requireModel(settings, boundID);
  if (backend === 'acp') requireAcpAgent(settings);
  return backend;
}

/** Says so when the rules work only because there is no model. */
export function announceBackend(backend: BackendName, choices: Choices): void {
  if (backend === 'rules' && !choices.backend)
    log.info('No model is set, so the rules backend does the work.');
}
