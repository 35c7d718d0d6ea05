import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { KerfError } from '@kerf/schema';
import type { FolderFlags } from '../flags.ts';
import { prepare } from '../settings/prepare.ts';
import { paintFor } from '../terminal/paint.ts';
import { openStore } from './find-session.ts';
import { lastChange, lastUndo } from './last-change.ts';
import { restoreAndReport } from './undo-report.ts';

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
  // A turn in a container changed only its own copy.
  const info =
    action === 'undo'
      ? (await lastChange(store, directory, flags.session, (turn) => turn.undoable === true))?.info
      : await lastUndo(store, directory, flags.session);
  await using session = info && (await store.open(info.id));

  // Kerf lists files from the project's folder, and a shell completes them from the current one.
  const pathOf = (file: string): string =>
    existsSync(file) && !existsSync(join(directory, file)) ? resolve(realpathSync('.'), file) : file;
  const options = {
    force: flags.force,
    keep: flags.keep?.map(pathOf),
    only: files.length > 0 ? files.map(pathOf) : undefined,
  };
  const report =
    session &&
    (await restoreAndReport(session, { ...options, action, prefix: 'kerf ' }, paintFor(process.stdout)));
  if (!report)
    throw new KerfError('nothing_to_undo', `There is nothing to ${action} in ${flags.session ?? directory}.`);
  process.stdout.write(`${report}\n`);
}
