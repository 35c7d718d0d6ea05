import type { Sessions } from '@kerf/agent';
import type { SessionInfo, SessionState, Turn } from '@kerf/schema';
import { applyEvents, emptyState, KerfError, stands } from '@kerf/schema';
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
  return latest(store, directory, sessionID, ({ info, turns, restoring }) => {
    const cut = turns.find(({ id }) => id === restoring?.turnID);
    const turn = cut ?? turns.findLast((each) => mayHaveWritten(each) || (stands(each) && counts(each)));
    return turn && { found: { info, turn }, time: cut ? info.updatedAt : turn.startedAt };
  });
}

/** The session that has the latest undo that can be redone. */
export function lastUndo(
  store: Sessions,
  directory: string,
  sessionID: string | undefined,
): Promise<SessionInfo | undefined> {
  return latest(store, directory, sessionID, ({ info, undos, restoring }) => {
    const time = restoring ? info.updatedAt : undos?.at(-1)?.time;
    return time === undefined ? undefined : { found: info, time };
  });
}

async function latest<Found>(
  store: Sessions,
  directory: string,
  sessionID: string | undefined,
  search: (state: SessionState) => { found: Found; time: number } | undefined,
): Promise<Found | undefined> {
  const candidates =
    sessionID === undefined ? await sessionsIn(store, directory) : [await findSession(store, sessionID)];
  let best: ReturnType<typeof search>;
  for (const { id, updatedAt } of candidates) {
    // They come newest first, so no other log need be read.
    if (best && updatedAt < best.time) break;
    const result = search(await stateOf(store, id));
    if (result && result.time > (best?.time ?? 0)) best = result;
  }
  return best?.found;
}

function mayHaveWritten({ status, hasRecord, snapshotBefore }: Turn): boolean {
  return status === 'running' && (hasRecord === true || snapshotBefore !== undefined);
}

async function stateOf(store: Sessions, id: string): Promise<SessionState> {
  const state = applyEvents(emptyState(), await store.events(id));
  if (!state.turns.some(mayHaveWritten)) return state;
  // A turn whose process died names its files only once its session has been opened.
  try {
    await using session = await store.open(id);
    return session.state;
  } catch (error) {
    if (error instanceof KerfError && error.code === 'session_busy') return state;
    throw error;
  }
}
