import { posix } from 'node:path';
import { nameFiles, openSnapshots } from '@kerf/sandbox/internal';
import { KerfError } from '@kerf/schema';
import { turnToUndo } from '@kerf/schema/internal';
import type { EventLog } from '../log/event-log.ts';
import type { UndoResult } from './contract.ts';
import type { Workplace } from './workplace.ts';

/** Takes back the last turn that changed files and still stands, and tells the model. */
export async function undoLastTurn(
  log: EventLog,
  workplace: Workplace,
  force: boolean,
): Promise<UndoResult | undefined> {
  const turn = turnToUndo(log.state);
  if (!turn?.snapshotBefore || !turn.snapshotAfter) return undefined;
  if (turn.unsure?.length && !force) {
    const reason = 'that turn was cut off, and these were written after its last sign of life';
    throw new KerfError('undo_conflict', `Nothing was undone, because ${reason}: ${nameFiles(turn.unsure)}.`);
  }
  const { workspace, store } = await workplace.snapshots();
  // Beside the sessions and not in one, so that removing the session keeps what may be the user's only copy.
  const saveTo = posix.join(
    store?.directory ?? workspace.scratch,
    'undone',
    `${Date.now()}-${turn.id.slice(0, 8)}`,
  );
  const span = { before: turn.snapshotBefore, after: turn.snapshotAfter };
  const { files, saved } = await openSnapshots(workspace, store).revert({ ...span, force, saveTo });

  log.append({ type: 'turn.undone', turnID: turn.id, files });
  const names = nameFiles(files.map(({ path }) => path));
  const text = `The user undid an earlier turn's changes. These files are back as they were before it: ${names}.`;
  log.append({ type: 'context.added', text: `${text} Read them again before you rely on them.` });
  return { turnID: turn.id, files, ...(saved && { savedTo: saved }) };
}
