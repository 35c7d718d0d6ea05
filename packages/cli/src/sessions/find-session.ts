import type { Session, Sessions } from '@kerf/agent';
import { type BackendChoice, createKerf, type Kerf } from '@kerf/runtime';
import type { Settings } from '@kerf/runtime/settings';
import { applyEvents, ConfigError, emptyState, KerfError, type SessionInfo } from '@kerf/schema';
import type { SessionFlags } from '../flags.ts';
import { offerTrust, prepare } from '../settings/prepare.ts';

/** The session with this id, or the only one whose id has this prefix. */
export async function findSession(sessions: Sessions, id: string): Promise<SessionInfo> {
  const matches = (await sessions.list()).filter((info) => id !== '' && info.id.startsWith(id));
  const found = matches.length === 1 ? matches[0] : matches.find((info) => info.id === id);
  if (found) return found;
  if (matches.length > 1)
    throw new ConfigError(`${matches.length} sessions start with ${id}. Give more of the id.`);
  // A subagent's session is not listed, and is found by its whole id.
  const events = /^\w+$/.test(id) ? await sessions.events(id).catch(() => []) : [];
  if (events.length > 0) return applyEvents(emptyState(), events).info;
  throw new KerfError('session_not_found', `There is no session "${id}". kerf sessions lists them.`);
}

/** Newest first. */
export async function sessionsOf(sessions: Sessions, directory: string): Promise<SessionInfo[]> {
  return (await sessions.list()).filter((info) => info.directory === directory);
}

/** The sessions in the data folder, for a command that runs no turn. */
export async function openStore(settings: Settings): Promise<Sessions> {
  return (await createKerf({ settings })).sessions;
}

export interface SessionPlan {
  /** The settings of the session's own folder. */
  settings: Settings;
  /** The session to resume. Absent for a new one. */
  earlier?: SessionInfo;
}

/** Works out which session the flags mean, and asks about trust for its folder. It makes no session. */
export async function planSession(flags: SessionFlags): Promise<SessionPlan> {
  if (flags.session !== undefined) return planNamed(flags.session, flags);
  const settings = await offerTrust(prepare(flags));
  if (!flags.continue) return { settings };
  // A new title updates a session, but is not work in it.
  const [earlier] = (await sessionsOf(await openStore(settings), settings.directory))
    .filter(({ workedAt }) => workedAt)
    .sort((a, b) => (b.workedAt ?? 0) - (a.workedAt ?? 0));
  if (earlier) return { settings, earlier };
  throw new ConfigError(`There is no session in ${settings.directory} to continue. Leave out --continue.`);
}

async function planNamed(id: string, { dir, trust }: SessionFlags): Promise<SessionPlan> {
  const here = prepare({ dir });
  const store = await openStore(here);
  const earlier = await findSession(store, id);
  // An unreadable log has no folder. Reading it throws an error that says why.
  if (earlier.directory === '') await store.events(earlier.id);
  if (earlier.parentID)
    throw new ConfigError(
      `${earlier.id} is a subagent's log. Its work belongs to session ${earlier.parentID}.`,
    );
  if (dir !== undefined && here.directory !== earlier.directory) {
    throw new ConfigError(`Session ${earlier.id} belongs to ${earlier.directory}. Leave out --dir.`);
  }
  const settings = await offerTrust(prepare({ dir: earlier.directory, trust }));
  return { settings: { ...settings, dataDirectory: here.dataDirectory }, earlier };
}

/** Says what will do the work, and rejects if the settings can't run a turn. A flag wins over an earlier session. */
export function checkPlan(kerf: Kerf, { earlier }: SessionPlan, flags: SessionFlags): Promise<BackendChoice> {
  const { agent = earlier?.agent, model = earlier?.model } = flags;
  return kerf.check({ agent, model, modelID: earlier?.modelID }).catch((error: unknown) => {
    if (!(error instanceof ConfigError) || flags.model || flags.agent || !model) throw error;
    throw new ConfigError(`${error.message} This session uses ${model}, and --model switches it.`);
  });
}

/** Opens or makes the session. An earlier one keeps its own agent and model, unless they are given. */
export async function startSession(
  { sessions }: Kerf,
  plan: SessionPlan,
  { agent, model, effort }: { agent?: string; model?: string; effort?: string },
): Promise<Session> {
  if (!plan.earlier) return sessions.create({ directory: plan.settings.directory, agent, model, effort });
  const session = await sessions.open(plan.earlier.id);
  if (agent !== undefined && agent !== session.state.info.agent) session.update({ agent });
  if (model !== undefined && model !== session.state.info.model) session.update({ model });
  if (effort !== undefined && effort !== session.state.info.effort) session.update({ effort });
  return session;
}
