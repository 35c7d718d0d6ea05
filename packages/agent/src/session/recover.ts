import { openSnapshots } from '@kerf/sandbox/internal';
import type { FileChange, SessionState } from '@kerf/schema';
import { messageOf, runningTurn } from '@kerf/schema/internal';
import type { EventLog } from '../log/event-log.ts';
import { settleCalls, unfinishedCalls } from '../turn/settle-calls.ts';
import type { Workplace } from './workplace.ts';

/** How long a call that was running may have gone on writing after its process died. */
const DYING_MS = 2000;
const STATS_AT_ONCE = 64;

interface Remains {
  files: FileChange[];
  unsure?: string[];
  snapshotID?: string;
}

/** Ends a turn that a crash left open, so that the session can go on and the turn can be undone. */
export async function recover(log: EventLog, workplace: Workplace): Promise<void> {
  const turn = runningTurn(log.state);
  if (!turn) return;
  const { snapshotBefore } = turn;
  const remains = await findRemains(log.state, snapshotBefore, workplace).catch((error: unknown): Remains => {
    log.append({
      type: 'notice',
      level: 'warn',
      text: `The cut turn's changes are not known. ${messageOf(error)}`,
    });
    return { files: [] };
  });
  settleCalls(log);
  const summary = 'Interrupted: the process ended before the turn did.';
  log.append({ type: 'turn.finished', turnID: turn.id, status: 'interrupted', summary, ...remains });
}

async function findRemains(
  state: SessionState,
  before: string | undefined,
  workplace: Workplace,
): Promise<Remains> {
  if (!before) return { files: [] };
  const { workspace, store } = await workplace.snapshots();
  const snapshots = openSnapshots(workspace, store);
  const snapshotID = await snapshots.take({ since: before });
  const files = await snapshots.changes(before, snapshotID);

  // The folder is seen only now, so what differs may be the user's own work since the crash.
  const wasRunning = unfinishedCalls(state).some(({ started }) => started);
  const lastAlive = state.info.updatedAt + (wasRunning ? DYING_MS : 1);
  const unsure: string[] = [];
  for (let start = 0; start < files.length; start += STATS_AT_ONCE) {
    const batch = files.slice(start, start + STATS_AT_ONCE);
    const stats = await Promise.all(batch.map(({ path }) => workspace.stat(path, { followLinks: false })));
    unsure.push(
      ...batch.filter((_, index) => (stats[index]?.mtimeMs ?? 0) > lastAlive).map(({ path }) => path),
    );
  }
  return { files, snapshotID, ...(unsure.length > 0 && { unsure }) };
}
