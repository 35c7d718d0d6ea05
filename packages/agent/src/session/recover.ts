import { compareWithSnapshot } from '@kerf/sandbox/changes';
import { type EventOf, runningTurn, type SessionState, type Turn } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { turnChanges } from '../changes/turn-changes.ts';
import type { ChangePlace } from '../changes/turn-record.ts';
import { type EventLog, openEventLog } from '../log/event-log.ts';
import type { SessionStore } from '../log/store.ts';
import { settleCalls, unfinishedCalls } from '../turn/turn.ts';

/** How long a call that was running may have gone on writing after its process died. */
const DYING_MS = 2000;

type FoundChanges = Pick<
  EventOf<'turn.finished'>,
  'files' | 'duringCommand' | 'undoable' | 'unsure' | 'snapshotID'
>;

/** Ends a turn that a crash left open, so that the session can go on and the turn can be undone. */
export async function recover(log: EventLog, openPlace: () => Promise<ChangePlace>): Promise<void> {
  const last = log.state.messages.at(-1);
  if (last?.role === 'shell' && last.output === undefined)
    log.append({ type: 'shell.finished', callID: last.id, output: '' });
  const turn = runningTurn(log.state);
  if (!turn) return;
  const warn = (text: string): void => log.append({ type: 'notice', level: 'warn', text });
  let found: FoundChanges = { files: [] };
  try {
    if (turn.hasRecord) {
      const { event, note } = await turnChanges(log, turn.id, await openPlace()).close();
      found = event;
      if (note) warn(note);
    } else if (turn.snapshotBefore) {
      found = await changesSinceSnapshot(log.state, turn, await openPlace());
    }
  } catch (error) {
    warn(`The cut turn's changes are not known. ${messageOf(error)}`);
  }
  endCutTurn(log, found);
}

/** Ends the turns of the subagents that the same crash cut. What they changed is in their parent's record. */
export function recoverSubagents({ state }: EventLog, store: SessionStore): void {
  for (const { subagentID } of runningTurn(state) ? unfinishedCalls(state) : []) {
    // A subagent's log that is damaged or gone must not keep its parent from opening.
    unlessThrown(() => {
      if (!subagentID) return;
      const stored = store.open(subagentID);
      try {
        endCutTurn(openEventLog(stored), { files: [] });
      } finally {
        stored.close();
      }
    });
  }
}

function endCutTurn(log: EventLog, found: FoundChanges): void {
  const turn = runningTurn(log.state);
  if (!turn) return;
  settleCalls(log);
  const summary = 'Interrupted: the process ended before the turn did.';
  log.append({ type: 'turn.finished', turnID: turn.id, status: 'interrupted', summary, ...found });
}

/** A turn of format version 1 left only a snapshot from before its first write. */
async function changesSinceSnapshot(
  state: SessionState,
  { snapshotBefore = '' }: Turn,
  { workspace, dataDirectory }: ChangePlace,
): Promise<FoundChanges> {
  const options = { directory: dataDirectory, owner: state.info.id };
  const { snapshotID, files } = await compareWithSnapshot(workspace, snapshotBefore, options);

  // The folder is seen only now, so what differs may be the user's own work since the crash.
  const wasRunning = unfinishedCalls(state).some(({ started }) => started);
  const lastAlive = state.info.updatedAt + (wasRunning ? DYING_MS : 1);
  const unsure: string[] = [];
  for (const { path } of files) {
    if (((await workspace.stat(path, { followLinks: false }))?.mtimeMs ?? 0) > lastAlive) unsure.push(path);
  }
  return { files, snapshotID, ...(unsure.length > 0 && { unsure }) };
}
