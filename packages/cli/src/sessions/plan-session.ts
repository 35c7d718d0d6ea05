import type { Session } from '@kerf/agent';
import type { Kerf } from '@kerf/runtime';
import type { Settings } from '@kerf/runtime/settings';
import type { SessionInfo } from '@kerf/schema';
import { ConfigError } from '@kerf/schema';
import type { SessionFlags } from '../flags.ts';
import { offerTrust, prepare } from '../settings/prepare.ts';
import { findSession, openStore, sessionsIn } from './find-session.ts';

export interface SessionPlan {
  /** Those of the session's own folder. */
  settings: Settings;
  /** The session to carry on. Absent for a new one. */
  earlier?: SessionInfo;
}

/** Works out which session the flags mean, and asks about trust for its folder. It makes no session. */
export function planSession(flags: SessionFlags): Promise<SessionPlan> {
  return flags.session === undefined ? planHere(flags) : planNamed(flags.session, flags);
}

async function planHere(flags: SessionFlags): Promise<SessionPlan> {
  const settings = await offerTrust(prepare(flags));
  if (!flags.continue) return { settings };
  // A new title updates a session, but is not work in it.
  const [earlier] = (await sessionsIn(await openStore(settings), settings.directory))
    .filter(({ workedAt }) => workedAt)
    .sort((a, b) => (b.workedAt ?? 0) - (a.workedAt ?? 0));
  if (earlier) return { settings, earlier };
  throw new ConfigError(`There is no session in ${settings.directory} to continue. Leave out --continue.`);
}

async function planNamed(id: string, { dir, trust }: SessionFlags): Promise<SessionPlan> {
  const here = prepare({ dir });
  const store = await openStore(here);
  const earlier = await findSession(store, id);
  // A log that can't be read names no folder. Reading it says why.
  if (earlier.directory === '') await store.events(earlier.id);
  if (dir !== undefined && here.directory !== earlier.directory) {
    throw new ConfigError(`Session ${earlier.id} belongs to ${earlier.directory}. Leave out --dir.`);
  }
  const settings = await offerTrust(prepare({ dir: earlier.directory, trust }));
  return { settings: { ...settings, dataDirectory: here.dataDirectory }, earlier };
}

/** Refuses an `--agent` that does not exist, before any session is made or changed. */
export function checkAgent({ agents }: Kerf, agent: string | undefined): void {
  const names = agents.map(({ name }) => name);
  if (agent !== undefined && !names.includes(agent))
    throw new ConfigError(`--agent must be one of ${names.join(', ')}, not "${agent}".`);
}

/** Opens or makes the session. Without `agent`, an earlier one keeps its own. */
export async function startSession({ sessions }: Kerf, plan: SessionPlan, agent?: string): Promise<Session> {
  if (!plan.earlier) return sessions.create({ directory: plan.settings.directory, agent });
  const session = await sessions.open(plan.earlier.id);
  if (agent !== undefined && agent !== session.state.info.agent) session.update({ agent });
  return session;
}
