import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describeRestore, explainConflict, type Sessions } from '@kerf/agent';
import { nameFiles } from '@kerf/sandbox/changes';
import {
  applyEvents,
  emptyState,
  KerfError,
  type SessionInfo,
  type SessionState,
  stands,
  type Turn,
} from '@kerf/schema';
import { jsonLine, printable } from '@kerf/schema/text';
import type { FolderFlags } from '../flags.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { diffText } from '../terminal/diff-text.ts';
import { findSession, openStore, sessionsOf } from './find-session.ts';

interface RestoreFlags extends FolderFlags {
  session?: string;
  force?: boolean;
  keep?: string[];
}

/** `kerf undo` and `kerf redo`. With `files`, an undo takes back only those. */
export async function restore(action: 'undo' | 'redo', files: string[], flags: RestoreFlags): Promise<void> {
  const settings = prepare(flags);
  const { directory } = settings;
  const store = await openStore(settings);

  // Kerf lists files from the project's folder, and a shell completes them from the current one.
  const pathOf = (file: string): string =>
    existsSync(file) && !existsSync(join(directory, file)) ? resolve(realpathSync('.'), file) : file;
  const options = {
    force: flags.force,
    keep: flags.keep?.map(pathOf),
    only: files.length > 0 ? files.map(pathOf) : undefined,
  };
  let candidates = await candidatesFor(store, directory, flags.session);
  let pruned: KerfError | undefined;
  for (;;) {
    // A turn in a container changed only its own copy.
    const info =
      action === 'undo'
        ? (await lastChange(store, candidates, (turn) => turn.undoable === true))?.info
        : await lastUndo(store, candidates);
    if (!info) break;
    await using session = await store.open(info.id);
    try {
      const result = await session[action](options).catch(explainConflict);
      if (!result) break;
      if (pruned)
        log.warn(`A later ${action === 'undo' ? 'turn' : 'undo'} was passed over. ${pruned.message}`);
      const report = describeRestore(session.state, action, result, 'kerf ');
      return void process.stdout.write(`${printable(report)}\n`);
    } catch (error) {
      // A session whose copies are gone must not block the others.
      if (!(error instanceof KerfError && error.code === 'nothing_to_undo')) throw error;
      pruned ??= error;
      candidates = candidates.filter(({ id }) => id !== info.id);
    }
  }
  throw (
    pruned ??
    new KerfError('nothing_to_undo', `There is nothing to ${action} in ${flags.session ?? directory}.`)
  );
}

interface DiffFlags extends FolderFlags {
  session?: string;
  all?: boolean;
  raw?: boolean;
  json?: boolean;
}

export async function showDiff({ all, raw, json, ...flags }: DiffFlags): Promise<void> {
  const settings = prepare(flags);
  const store = await openStore(settings);
  const last = await lastChange(store, await candidatesFor(store, settings.directory, flags.session));
  if (last?.turn.status === 'running') {
    const message = `The last turn is still running, in session ${last.info.id}. Try again when it ends.`;
    throw new KerfError('session_busy', message);
  }
  const changes = last && (await store.diff(last.info.id, last.turn.id, { all, binary: raw }));
  if (json) process.stdout.write(jsonLine({ sessionID: last?.info.id, files: [], diff: '', ...changes }));
  else if (!changes) log.info(`There are no changes to show in ${flags.session ?? settings.directory}.`);
  else process.stdout.write(raw ? changes.diff : diffText(changes.diff, process.stdout));
  if (!json && changes?.duringCommand)
    log.info(`Changed while a command ran: ${nameFiles(changes.duringCommand)}.`);
}

/** One session, or all of a folder's with the newest first. */
async function candidatesFor(store: Sessions, directory: string, sessionID?: string): Promise<SessionInfo[]> {
  return sessionID === undefined ? sessionsOf(store, directory) : [await findSession(store, sessionID)];
}

/** The latest turn that changed files and has not been undone. It is `running` if another process has it. */
async function lastChange(
  store: Sessions,
  candidates: readonly SessionInfo[],
  counts: (turn: Turn) => boolean = () => true,
): Promise<{ info: SessionInfo; turn: Turn } | undefined> {
  // A fork shares turns with its source, and the one that was used last knows what became of them.
  const seen = new Set<string>();
  return latest(store, candidates, ({ info, turns: all, restoring }) => {
    const turns = all.filter(({ id }) => !seen.has(id));
    for (const { id } of all) seen.add(id);
    const cut = turns.find(({ id }) => id === restoring?.turnID);
    const turn = cut ?? turns.findLast((each) => mayHaveWritten(each) || (stands(each) && counts(each)));
    return turn && { found: { info, turn }, time: cut ? info.updatedAt : turn.startedAt };
  });
}

/** The session that has the latest undo that can be redone. */
function lastUndo(store: Sessions, candidates: readonly SessionInfo[]): Promise<SessionInfo | undefined> {
  return latest(store, candidates, ({ info, undos, rewinds, restoring }) => {
    const time = restoring ? info.updatedAt : (undos?.at(-1) ?? rewinds?.at(-1))?.time;
    return time === undefined ? undefined : { found: info, time };
  });
}

async function latest<Found>(
  store: Sessions,
  candidates: readonly SessionInfo[],
  search: (state: SessionState) => { found: Found; time: number } | undefined,
): Promise<Found | undefined> {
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
