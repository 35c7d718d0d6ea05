import { editedPaths } from '@kerf/backend-contract/internal';
import type { Workspace } from '@kerf/sandbox';
import { type TrackedChanges, trackChanges } from '@kerf/sandbox/internal';
import type { ProposedCall } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import type { EventLog } from '../log/event-log.ts';
import { OUTPUT_FOLDER } from '../log/store.ts';

/** Where a session's snapshots are taken and kept. */
export interface SnapshotPlace {
  workspace: Workspace;
  /** Absent when the snapshots go with a workspace that is not the session's folder, and so can undo nothing. */
  store?: { directory?: string; owner: string };
}

/** What one turn changes. */
export interface TurnChanges {
  beforeWrite(call: ProposedCall): Promise<void>;
  /** The changes so far. */
  finish(): Promise<TrackedChanges>;
  copyBefore(): Promise<string | undefined>;
  /** The turn's changes, with its diff stored. A failure to find them is told in `note`. */
  close(turnID: string): Promise<TrackedChanges>;
}

export function diffPath(turnID: string, binary = false): string {
  return `${OUTPUT_FOLDER}/${turnID}.${binary ? 'patch' : 'diff'}`;
}

export function turnChanges(log: EventLog, { workspace, store }: SnapshotPlace): TurnChanges {
  const tracker = trackChanges(workspace, store);
  /** Forgotten at each call that may write. */
  let known: Promise<TrackedChanges> | undefined;
  const finish = (): Promise<TrackedChanges> => (known ??= tracker.finish());

  return {
    async beforeWrite(call) {
      known = undefined;
      const snapshotID = await tracker.beforeWrite(editedPaths(call));
      if (store && snapshotID && !log.state.turns.at(-1)?.snapshotBefore) {
        log.append({ type: 'snapshot.taken', snapshotID });
      }
    },
    finish,
    copyBefore: tracker.copyBefore,
    async close(turnID) {
      try {
        const changes = await finish();
        if (changes.files.length === 0) return changes;
        log.stored.saveOutput(diffPath(turnID), log.conceal(changes.diff));
        if (store) return changes;
        if (log.stored.directory) {
          log.stored.saveOutput(diffPath(turnID, true), (await tracker.finish({ binary: true })).diff);
        }
        return { ...changes, after: undefined };
      } catch (error) {
        const changes = (await known?.catch(() => undefined)) ?? { files: [], diff: '' };
        return { ...changes, note: `This turn's changes could not be recorded. ${messageOf(error)}` };
      } finally {
        await tracker.dispose().catch(() => {});
      }
    },
  };
}
