import { reportFailure } from '../exit.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { findSession } from './find-session.ts';
import { openStore } from './open-store.ts';

/** One that can't be removed stops no other. */
export async function removeSessions(ids: readonly string[]): Promise<void> {
  const store = openStore(prepare({}));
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
