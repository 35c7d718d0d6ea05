import { nameFiles } from '@kerf/sandbox/changes';
import { KerfError } from '@kerf/schema';
import { jsonLine } from '@kerf/schema/utils';
import type { FolderFlags } from '../flags.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { diffText } from '../terminal/diff-text.ts';
import { openStore } from './find-session.ts';
import { lastChange } from './last-change.ts';

interface DiffFlags extends FolderFlags {
  session?: string;
  all?: boolean;
  raw?: boolean;
  json?: boolean;
}

export async function showDiff({ all, raw, json, ...flags }: DiffFlags): Promise<void> {
  const settings = prepare(flags);
  const store = await openStore(settings);
  const last = await lastChange(store, settings.directory, flags.session);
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
