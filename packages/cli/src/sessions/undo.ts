import { KerfError } from '@kerf/schema';
import type { FolderFlags } from '../flags.ts';
import { prepare } from '../settings/prepare.ts';
import { paintFor } from '../terminal/paint.ts';
import { lastChange } from './last-change.ts';
import { openStore } from './open-store.ts';
import { undoTurn } from './undo-turn.ts';

export async function undo(flags: FolderFlags & { session?: string; force?: boolean }): Promise<void> {
  const settings = prepare(flags);
  const store = openStore(settings);
  // A turn in a container changed only its own copy, and left no snapshot.
  const last = await lastChange(
    store,
    settings.directory,
    flags.session,
    (turn) => turn.snapshotAfter !== undefined,
  );
  await using session = last && (await store.open(last.info.id));
  const report = session && (await undoTurn(session, flags.force === true, paintFor(process.stdout)));
  if (!report)
    throw new KerfError(
      'nothing_to_undo',
      `There is nothing to undo in ${flags.session ?? settings.directory}.`,
    );
  process.stdout.write(`${report}\n`);
}
