import { createSessions, type Sessions } from '@kerf/agent';
import { sessionsOptions } from '../assembly/sessions-options.ts';
import type { Settings } from '../settings/load.ts';

/** The sessions in the data folder, for a command that runs no turn. */
export function openStore(settings: Settings): Sessions {
  return createSessions(sessionsOptions(settings));
}
