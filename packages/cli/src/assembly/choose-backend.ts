import { requireAcpAgent } from '../settings/acp-agent.ts';
import { requireModel } from '../settings/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import type { BackendName } from './backends.ts';
import type { Choices } from './choices.ts';

/** The backend to use. Commands call it before they make a session, so that bad settings leave none behind. */
export function chooseBackend(
  settings: Settings,
  { backend = 'agent' }: Choices,
  boundID?: string,
): BackendName {
  if (backend === 'agent') requireModel(settings, boundID);
  if (backend === 'acp') requireAcpAgent(settings);
  return backend;
}
