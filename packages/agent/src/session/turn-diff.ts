import { openSnapshots } from '@kerf/sandbox/internal';
import type { SessionState } from '@kerf/schema';
import { stands } from '@kerf/schema/internal';
import { diffPath, type SnapshotPlace } from '../turn/turn-changes.ts';
import type { TurnDiff } from './contract.ts';

interface DiffSources {
  readOutput(path: string): Buffer | undefined;
  snapshots(): Promise<SnapshotPlace>;
}

/** A turn's diff as it was stored when the turn ended, or else from its snapshots. */
export async function turnDiff(
  { turns }: SessionState,
  { turnID, binary }: { turnID?: string; binary?: boolean },
  sources: DiffSources,
): Promise<TurnDiff | undefined> {
  const turn = turns.findLast(turnID ? ({ id }) => id === turnID : stands);
  if (!turn) return undefined;
  const { id, files, snapshotBefore, snapshotAfter } = turn;
  let diff = sources.readOutput(diffPath(id, binary))?.toString();
  if (diff === undefined && files.length > 0 && snapshotBefore && snapshotAfter) {
    const { workspace, store } = await sources.snapshots();
    diff = await openSnapshots(workspace, store).diff(snapshotBefore, snapshotAfter, { binary });
  }
  return { turnID: id, files, diff: diff ?? '' };
}
