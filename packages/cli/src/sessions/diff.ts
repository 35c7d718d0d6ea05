import type { Sessions, TurnDiff } from '@kerf/agent';
import { KerfError } from '@kerf/schema';
import type { FolderFlags } from '../flags.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { diffText } from '../terminal/diff-text.ts';
import { jsonLine } from '../terminal/printable.ts';
import { type LastChange, lastChange } from './last-change.ts';
import { openStore } from './open-store.ts';

interface DiffFlags extends FolderFlags {
  session?: string;
  raw?: boolean;
  json?: boolean;
}

export async function showDiff(flags: DiffFlags): Promise<void> {
  const settings = prepare(flags);
  const store = openStore(settings);
  const last = await lastChange(store, settings.directory, flags.session);
  const changes = last && (await changesOf(store, last, flags));
  if (flags.json)
    process.stdout.write(jsonLine({ sessionID: last?.info.id, files: [], diff: '', ...changes }));
  else if (changes) process.stdout.write(flags.raw ? changes.diff : diffText(changes.diff, process.stdout));
  else log.info(`There are no changes to show in ${flags.session ?? settings.directory}.`);
}

async function changesOf(
  store: Sessions,
  { info, turn }: LastChange,
  { raw }: DiffFlags,
): Promise<TurnDiff | undefined> {
  if (turn.status === 'running') {
    throw new KerfError(
      'session_busy',
      `The last turn is still running, in session ${info.id}. Try again when it ends.`,
    );
  }
  if (!raw) return store.diff(info.id, turn.id);
  await using session = await store.open(info.id);
  return await session.diff(turn.id, { binary: true });
}
