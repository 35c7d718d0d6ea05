import type { Sessions } from '@kerf/agent';
import { createKerf } from '@kerf/runtime';
import type { Settings } from '@kerf/runtime/settings';
import type { SessionInfo } from '@kerf/schema';
import { ConfigError, KerfError } from '@kerf/schema';

/** The session with this id, or the only one whose id starts so. */
export async function findSession(sessions: Sessions, id: string): Promise<SessionInfo> {
  const matches = (await sessions.list()).filter((info) => id !== '' && info.id.startsWith(id));
  const found = matches.length === 1 ? matches[0] : matches.find((info) => info.id === id);
  if (found) return found;
  if (matches.length > 1)
    throw new ConfigError(`${matches.length} sessions start with ${id}. Give more of the id.`);
  throw new KerfError('session_not_found', `There is no session "${id}". kerf sessions lists them.`);
}

/** Newest first. */
export async function sessionsIn(sessions: Sessions, directory: string): Promise<SessionInfo[]> {
  return (await sessions.list()).filter((info) => info.directory === directory);
}

/** The sessions in the data folder, for a command that runs no turn. */
export async function openStore(settings: Settings): Promise<Sessions> {
  return (await createKerf({ settings })).sessions;
}
