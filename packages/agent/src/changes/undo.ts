import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import {
  type ChangeRecord,
  combineRecords,
  type FileRecord,
  fileChangesOf,
  hostFolderOf,
  nameFiles,
  openJournal,
  planRestore,
  readJson,
  restoreFiles,
  saveReplaced,
} from '@kerf/sandbox/changes';
import { foldersAbove, fromRaw } from '@kerf/sandbox/files';
import { shellQuote } from '@kerf/sandbox/processes';
import {
  type FileChange,
  KerfError,
  LOG_FORMAT_VERSION,
  type SessionState,
  type Turn,
  turnToUndo,
  UndoConflictError,
  undoneFiles,
  ValidationError,
} from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import type { UndoOptions, UndoResult } from '../session/contract.ts';
import { journalPlace } from './turn-changes.ts';
import { type ChangePlace, prunedError, recordOf, writeTurnRecord } from './turn-record.ts';

/** An undo or a redo. It is stored before the first file is touched, so that the next process can finish it. */
interface Restore {
  steps: FileRecord[];
  result: UndoResult;
  /** Files of the turn remain that a later undo can take back. */
  partial?: boolean;
}

interface Request extends UndoOptions {
  /** The changes to reverse. */
  records: FileRecord[];
  /** The same changes, in the form that is shown to people. */
  files: FileChange[];
  /** These count as conflicts, whatever they hold. */
  unsure?: readonly string[];
}

/** Undoes the last turn that changed files and is not yet undone, or some of its files, and tells the model. */
export async function undoTurn(
  log: EventLog,
  place: ChangePlace,
  options: UndoOptions,
): Promise<UndoResult | undefined> {
  const turn = turnToUndo(log.state);
  return turn && undoTurns(log, place, [turn], options);
}

/** Undoes these turns, oldest first, in one step. What someone else changed between them is kept. */
export async function undoTurns(
  log: EventLog,
  place: ChangePlace,
  turns: readonly [Turn, ...Turn[]],
  options: UndoOptions,
): Promise<UndoResult | undefined> {
  const [turn, ...later] = turns;
  const standing: StandingChanges[] = [];
  for (const each of turns) standing.push(await standingChanges(log, place, each));
  const all = standing.flatMap(({ records }) => records);
  const records = later.length > 0 ? combineRecords(log.stored.changes, all) : all;
  const files = later.length > 0 ? fileChangesOf(records) : standing.flatMap((each) => each.files);
  // Someone else's change between two turns, which can't be told apart from theirs, is a conflict.
  const tangled = [...Map.groupBy(records, ({ path }) => path).values()].filter(({ length }) => length > 1);
  const unsure = [
    ...turns.flatMap((each) => each.unsure ?? []),
    ...tangled.map(([first]) => fromRaw(first?.path ?? '')),
  ];
  const whole = new Map<string, FileRecord>();
  for (const record of records)
    whole.set(record.path, { ...record, before: (whole.get(record.path) ?? record).before });

  const restore = plan(log, place, turn, { ...options, records: [...whole.values()], files, unsure });
  const { result } = restore;
  const taken = new Set(result.files.map(({ path }) => path));
  const marked = new Set(turns.flatMap(({ duringCommand = [] }) => duringCommand));
  if (marked.size > 0) result.duringCommand = [...marked].filter((path) => taken.has(path));
  const mixed = standing.flatMap((each) => each.mixed);
  const partly = [...new Set(mixed)].filter((path) => taken.has(path));
  if (partly.length > 0)
    result.notes.push(
      `Someone else also changed ${nameFiles(partly)} during the turn. Only what the turn did after that was taken back.`,
    );
  const heads = standing.flatMap(({ head }) => head ?? []);
  const [from, to] = [heads[0]?.from, heads.at(-1)?.to];
  if (from && to && !restore.partial) result.notes.push(headNote({ from, to }));
  const laterTurnIDs = later.length > 0 ? later.map(({ id }) => id) : undefined;
  return start(log, place, restore, { undoID: randomUUID(), turnID: turn.id, laterTurnIDs });
}

interface StandingChanges extends Pick<Request, 'records' | 'files'>, Pick<ChangeRecord, 'head'> {
  /** The files that someone else also changed during the turn. */
  mixed: string[];
}

/** What is left to undo of one turn, with one record for each path. */
async function standingChanges(log: EventLog, place: ChangePlace, turn: Turn): Promise<StandingChanges> {
  const record = await recordOf(turn, { ...log.stored, place: async () => place });
  const undone = undoneFiles(log.state, turn.id);
  const latest = new Map(record.files.map((entry) => [entry.path, entry]));
  const mixed = record.files
    .filter((entry) => latest.get(entry.path) !== entry)
    .map(({ path }) => fromRaw(path));
  for (const { path, before, after } of record.displaced ?? [])
    latest.set(path, { path, after, ...latest.get(path), before });
  return {
    records: [...latest.values()].filter(({ path }) => !undone.has(fromRaw(path))),
    files: turn.files.filter(({ path }) => !undone.has(path)),
    mixed,
    head: record.head,
  };
}

/** Takes back the last undo, and so brings back all that it replaced. */
export async function redoTurn(
  log: EventLog,
  place: ChangePlace,
  options: Omit<UndoOptions, 'only'>,
): Promise<UndoResult | undefined> {
  const { undoID = '', turnID, laterTurnIDs } = log.state.undos?.at(-1) ?? {};
  const turn = log.state.turns.find(({ id }) => id === turnID);
  if (!turn) return undefined;
  const { changes } = log.stored;
  const undo = readJson<Restore>(changes, restoreName({ undoID }));
  if (!undo) throw prunedError();
  const restore = plan(log, place, turn, {
    ...options,
    only: undefined,
    records: undo.steps,
    files: undo.result.files,
  });

  const left = new Map(undo.steps.map(({ path, after }) => [path, after?.id]));
  const displaced = restore.steps.filter(({ path, before }) => before?.id && before.id !== left.get(path));
  if (displaced.length > 0) {
    // Of a rewind's turns, the last is the one that the next undo takes.
    const last = log.state.turns.find(({ id }) => id === laterTurnIDs?.at(-1)) ?? turn;
    const record = await recordOf(last, { ...log.stored, place: async () => place });
    writeTurnRecord(changes, last.id, { ...record, displaced: [...(record.displaced ?? []), ...displaced] });
  }
  return start(log, place, restore, { undoID, turnID: turn.id, redo: true });
}

/** Carries out the undo or redo that the log says has started, if there is one. */
export async function finishRestore(
  log: EventLog,
  { workspace, dataDirectory }: ChangePlace,
): Promise<UndoResult | undefined> {
  const { restoring, info } = log.state;
  if (!restoring) return undefined;
  const { undoID, turnID, laterTurnIDs, redo } = restoring;
  const { changes } = log.stored;
  const restore = readJson<Restore>(changes, restoreName(restoring));
  if (!restore) throw prunedError();
  const { steps, result, partial } = restore;
  const root = folderOf(workspace);

  // A command that another session is running must not take these writes for its own.
  const journal = dataDirectory ? openJournal(journalPlace(dataDirectory, info.id, undoID), root) : undefined;
  try {
    journal?.append({ type: 'begin', id: 0, paths: steps.map(({ path }) => path) });
    const left = new Set((await restoreFiles(workspace, root, changes, steps)).map(fromRaw));
    for (const { path } of steps) journal?.append({ type: 'change', owned: true, path });
    if (left.size > 0)
      result.notes.push(
        `Left as they are, as they have changed since or can't be written: ${nameFiles([...left])}.`,
      );
    result.files = result.files.filter(({ path }) => !left.has(path));
  } finally {
    journal?.close();
  }

  const { files } = result;
  log.append(
    redo
      ? { type: 'turn.redone', turnID, undoID, files }
      : { type: 'turn.undone', turnID, laterTurnIDs, undoID, files, partial },
  );
  const names = nameFiles(files.map(({ path }) => path));
  const text = redo
    ? `The user brought back changes that they had undone, in these files: ${names}.`
    : `The user undid an earlier turn's changes. These files are back as they were before it: ${names}.`;
  if (files.length > 0)
    log.append({ type: 'context.added', text: `${text} Read them again before you rely on them.` });
  return result;
}

/** Works out the steps, and keeps a copy of all that they replace. It changes none of the project's files. */
function plan(
  log: EventLog,
  { workspace, dataDirectory }: ChangePlace,
  turn: Turn,
  request: Request,
): Restore {
  const { changes } = log.stored;
  const { force = false, only, keep = [], files } = request;
  const root = folderOf(workspace);
  const isKept = pathMatcher(keep, root, files);
  const isListed = only ? pathMatcher(only, root, files) : (): boolean => true;
  const isForced = typeof force === 'boolean' ? (): boolean => force : pathMatcher(force, root);
  const isChosen = (path: string): boolean => isListed(path) && !isKept(path);
  const chosen = files.filter(({ path }) => isChosen(path));
  const above = new Set(chosen.flatMap(({ path }) => foldersAbove(path)));
  const records = request.records.filter(
    ({ path }) => isChosen(fromRaw(path)) || (above.has(fromRaw(path)) && !isKept(fromRaw(path))),
  );

  const planned = planRestore(
    root,
    changes,
    records,
    (name) => isForced(fromRaw(name)) && !isKept(fromRaw(name)),
  );
  const unsure =
    request.unsure?.filter((path) => chosen.some((file) => file.path === path) && !isForced(path)) ?? [];
  const conflicts = [...new Set([...planned.conflicts.map(fromRaw), ...unsure])];
  if (conflicts.length > 0) {
    throw new UndoConflictError(
      `No file was touched, because these have changed since: ${nameFiles(conflicts)}.`,
      conflicts,
    );
  }

  const notes: string[] = [];
  const tell = (words: string, paths: string[]): void => {
    if (paths.length > 0) notes.push(`${words}: ${nameFiles(paths)}.`);
  };
  const skipped = planned.skipped.map(({ path, reason }) => ({ path: fromRaw(path), reason }));
  const skippedAs = (wanted: string): string[] =>
    skipped.flatMap(({ path, reason }) => (reason === wanted ? path : []));
  const recorded = new Set(records.map(({ path }) => path));
  tell('Kept, as asked', files.map(({ path }) => path).filter(isKept));
  tell('Left as they are, since no copy of them was kept', skippedAs('uncopied'));
  tell('Left as they are, since git ignores them and they have changed again', skippedAs('changed'));
  tell(
    'Removed, as they were in the way',
    planned.steps.flatMap(({ path, before }) => (before?.id && !recorded.has(path) ? fromRaw(path) : [])),
  );

  // Beside the sessions and not in one, so that removing the session keeps what may be the user's only copy.
  const saveTo = posix.join(
    dataDirectory ?? workspace.scratch,
    'undone',
    `${Date.now()}-${turn.id.slice(0, 8)}`,
  );
  const left = new Set(skipped.map(({ path }) => path));
  return {
    steps: planned.steps,
    partial: files.some(({ path }) => !isListed(path) && !isKept(path)) || undefined,
    result: {
      turnID: turn.id,
      files: chosen.filter(({ path }) => !left.has(path)),
      notes,
      ...(saveReplaced(changes, planned.steps, saveTo) && { savedTo: saveTo }),
    },
  };
}

function start(
  log: EventLog,
  place: ChangePlace,
  restore: Restore,
  restoring: NonNullable<SessionState['restoring']>,
): Promise<UndoResult | undefined> {
  log.stored.changes.write(
    restoreName(restoring),
    JSON.stringify({ ...restore, version: LOG_FORMAT_VERSION }),
  );
  log.append({ type: 'restore.started', ...restoring });
  return finishRestore(log, place);
}

function restoreName({ undoID, redo }: { undoID: string; redo?: boolean }): string {
  return `${undoID}.${redo ? 'redo' : 'undo'}.json`;
}

function folderOf(workspace: ChangePlace['workspace']): string {
  const folder = hostFolderOf(workspace);
  if (folder !== undefined) return folder;
  throw new KerfError(
    'nothing_to_undo',
    "Files can be restored only in the session's own folder, and this is a copy.",
  );
}

/**
 * Returns a predicate for the paths at or below the given ones. Each must match one of `files`, if those are given.
 */
function pathMatcher(
  given: readonly string[],
  root: string,
  files?: readonly FileChange[],
): (path: string) => boolean {
  const absolute = (path: string): string => posix.resolve(root, path).normalize();
  const withFolders = (path: string): string[] => foldersAbove(`${absolute(path)}/`);
  const covered = new Set(given.length > 0 ? files?.flatMap(({ path }) => withFolders(path)) : []);
  const unknown = files ? given.filter((path) => !covered.has(absolute(path))) : [];
  if (files && unknown.length > 0) {
    const names = nameFiles(files.map(({ path }) => path));
    throw new ValidationError(`${nameFiles(unknown)} is not among the turn's changes, which are: ${names}.`);
  }
  const wanted = new Set(given.map(absolute));
  return (path) => wanted.size > 0 && withFolders(path).some((each) => wanted.has(each));
}

/** Undo leaves git's own state alone, since commits may have been pushed or built on. */
function headNote({ from, to }: NonNullable<ChangeRecord['head']>): string {
  const label = ({ branch, commit }: typeof from): string =>
    [branch?.replace('refs/heads/', ''), commit ? `at ${commit.slice(0, 8)}` : 'with no commit']
      .join(' ')
      .trim();
  const commit = from.commit?.slice(0, 12);
  const steps = [
    from.branch && from.branch !== to.branch && `git symbolic-ref HEAD ${shellQuote(from.branch)}`,
    !from.branch && to.branch && `git update-ref --no-deref HEAD ${commit}`,
    commit ? `git reset ${commit}` : 'git update-ref -d HEAD && git read-tree --empty',
  ];
  return `The turn moved HEAD from ${label(from)} to ${label(to)}, and undo restores only files. To move it back and leave the files as they are: ${steps.filter(Boolean).join(' && ')}`;
}
