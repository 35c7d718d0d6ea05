import type { Sessions } from '@kerf/agent';
import { applyEvents, emptyState, KerfError, type SessionInfo, type Turn } from '@kerf/schema';
import { stands } from '@kerf/schema/internal';
import { findSession, sessionsIn } from './find-session.ts';

export interface LastChange {
  info: SessionInfo;
  /** Still `running` when another process is at work on it. */
  turn: Turn;
}

/** The latest turn that changed files and still stands: in one session, or in any of a folder's. */
export async function lastChange(
  store: Sessions,
  directory: string,
  sessionID: string | undefined,
  counts: (turn: Turn) => boolean = () => true,
): Promise<LastChange | undefined> {
  const candidates =
    sessionID === undefined ? await sessionsIn(store, directory) : [await findSession(store, sessionID)];
  let latest: LastChange | undefined;
  for (const info of candidates) {
    // They come newest first, so no other log need be read.
    if (latest && info.updatedAt < latest.turn.startedAt) break;
    const turn = (await turnsOf(store, info.id)).findLast(
      (each) => mayHaveWritten(each) || (stands(each) && counts(each)),
    );
    if (turn && turn.startedAt > (latest?.turn.startedAt ?? 0)) latest = { info, turn };
  }
  return latest;
}

function mayHaveWritten({ status, snapshotBefore }: Turn): boolean {
  return status === 'running' && snapshotBefore !== undefined;
}

async function turnsOf(store: Sessions, id: string): Promise<Turn[]> {
  const { turns } = applyEvents(emptyState(), await store.events(id));
  if (!turns.some(mayHaveWritten)) return turns;
  // A turn whose process died names its files only once its session has been opened.
  try {
    await using session = await store.open(id);
    return session.state.turns;
  } catch (error) {
    if (error instanceof KerfError && error.code === 'session_busy') return turns;
    throw error;
  }
}
