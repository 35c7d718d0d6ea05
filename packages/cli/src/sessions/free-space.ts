import { reportFailure } from '../exit.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { counted } from '../terminal/figures.ts';
import { findSession, openStore } from './find-session.ts';

const DAY_MS = 24 * 60 * 60_000;

/** One that can't be removed stops no other. */
export async function removeSessions(ids: readonly string[]): Promise<void> {
  const store = await openStore(prepare({}));
  for (const given of ids) {
    try {
      const { id } = await findSession(store, given);
      await store.remove(id);
      log.info(`Removed ${id}.`);
    } catch (error) {
      process.exitCode = reportFailure(error);
    }
  }
}

export async function pruneSessions({ olderThan }: { olderThan: number }): Promise<void> {
  const { freedBytes, sessions } = await (await openStore(prepare({}))).prune({
    olderThanMs: olderThan * DAY_MS,
  });
  const lost = sessions > 0 ? ` The turns of ${counted(sessions, 'session')} can no longer be undone.` : '';
  process.stdout.write(`Freed ${(freedBytes / 2 ** 20).toFixed(1)} MiB.${lost}\n`);
}
