import type { Workspace } from '@kerf/sandbox';
import {
  type ChangeRecord,
  type ChangeStore,
  combineRecords,
  type DiffOptions,
  diffRecords,
  type FileRecord,
  fileChangesOf,
  readJson,
  recordBetweenSnapshots,
} from '@kerf/sandbox/changes';
import { fromRaw } from '@kerf/sandbox/files';
import {
  KerfError,
  LOG_FORMAT_VERSION,
  type SessionState,
  stands,
  type Turn,
  undoneFiles,
} from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { OUTPUT_FOLDER } from '../log/store.ts';
import type { TurnDiff } from '../session/contract.ts';

/** A turn's record as it is stored. */
export interface TurnRecord extends ChangeRecord {
  /** What a forced redo replaced. The next undo brings that back, in place of the file from before the turn. */
  displaced?: FileRecord[];
}

/** What a session has stored of its changes. */
export interface RecordSources {
  changes: ChangeStore;
  readOutput(path: string): Buffer | undefined;
  /** Called only for a turn of format version 1. */
  place(): Promise<ChangePlace>;
}

export function diffPath(turnID: string, binary = false): string {
  return `${OUTPUT_FOLDER}/${turnID}.${binary ? 'patch' : 'diff'}`;
}

/** Lists a record's files in the form that is shown to people. */
export function listChanges(records: readonly FileRecord[]): Pick<Turn, 'files' | 'duringCommand'> {
  const files = fileChangesOf(records);
  const marked = new Set(records.flatMap(({ path, duringCommand }) => (duringCommand ? fromRaw(path) : [])));
  const duringCommand = files.map(({ path }) => path).filter((path) => marked.has(path));
  return duringCommand.length > 0 ? { files, duringCommand } : { files };
}

export function readTurnRecord(store: ChangeStore, turnID: string): TurnRecord | undefined {
  return readJson(store, `${turnID}.json`);
}

export function writeTurnRecord(store: ChangeStore, turnID: string, record: TurnRecord): void {
  store.write(`${turnID}.json`, JSON.stringify({ ...record, version: LOG_FORMAT_VERSION }));
}

/** The record of a turn that changed files. It throws when that has been pruned. */
export async function recordOf(turn: Turn, sources: RecordSources): Promise<TurnRecord> {
  const record = readTurnRecord(sources.changes, turn.id) ?? (await migrateSnapshots(turn, sources));
  if (record) return record;
  throw prunedError();
}

/** Format version 1 kept a snapshot from each side of a turn, and no record. */
async function migrateSnapshots(
  turn: Turn,
  { changes, place }: RecordSources,
): Promise<TurnRecord | undefined> {
  const { snapshotBefore: before, snapshotAfter: after } = turn;
  if (!before || !after) return undefined;
  const { workspace, dataDirectory: directory } = await place();
  return recordBetweenSnapshots(workspace, changes, { directory, before, after }).catch((error: unknown) => {
    throw prunedError(error);
  });
}

export function prunedError(cause?: unknown): KerfError {
  const detail = cause === undefined ? '' : ` ${messageOf(cause)}`;
  return new KerfError(
    'nothing_to_undo',
    `The copies of that turn's files have been pruned or removed.${detail}`,
  );
}

/**
 * One turn's changes: by default, those of the last that changed files and is not undone. With `all`, every turn's.
 */
export async function diffOfTurns(
  state: SessionState,
  { turnID, all, ...options }: DiffOptions & { turnID?: string; all?: boolean },
  sources: RecordSources,
): Promise<TurnDiff | undefined> {
  const turn = state.turns.findLast(turnID ? ({ id }) => id === turnID : stands);
  if (!turn) return undefined;
  if (all) {
    const standing: FileRecord[][] = [];
    for (const each of state.turns.filter(stands)) {
      const undone = undoneFiles(state, each.id);
      standing.push((await recordOf(each, sources)).files.filter(({ path }) => !undone.has(fromRaw(path))));
    }
    const files = combineRecords(sources.changes, standing.flat());
    return {
      turnID: turn.id,
      ...listChanges(files),
      diff: diffRecords(sources.changes, files, options),
    };
  }
  const stored =
    turn.files.length === 0 ? '' : sources.readOutput(diffPath(turn.id, options.binary))?.toString();
  const diff = stored ?? diffRecords(sources.changes, (await recordOf(turn, sources)).files, options);
  return { turnID: turn.id, files: turn.files, duringCommand: turn.duringCommand, diff };
}

/** Where a session's changes are made, and where what undoes them is kept. */
export interface ChangePlace {
  workspace: Workspace;
  /** Absent for a session in memory, and for a workspace that can't reach the data folder. */
  dataDirectory?: string;
}
