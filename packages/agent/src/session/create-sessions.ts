import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { releaseSnapshots } from '@kerf/sandbox/internal';
import { applyEvents, emptyState } from '@kerf/schema';
import { callback, LOG_FORMAT_VERSION, parseInput, parseOptions } from '@kerf/schema/internal';
import { z } from 'zod';
import { openEventLog } from '../log/event-log.ts';
import { fileStore } from '../log/file-store.ts';
import { memoryStore } from '../log/memory-store.ts';
import { onceHandedOver } from '../log/session-lock.ts';
import type { Sessions, SessionsOptions } from './contract.ts';
import { detailsSchema, openSession } from './open-session.ts';
import { turnDiff } from './turn-diff.ts';

const optionsSchema = z.object({
  dataDirectory: z.string().min(1).optional(),
  openWorkspace: callback(),
  openHostWorkspace: callback().optional(),
  equip: callback(),
});
const newSessionSchema = detailsSchema.extend({ directory: z.string().min(1) });

/** Sessions that survive a crash, ask before harm, outlast the context window and can be undone. */
export function createSessions(given: SessionsOptions): Sessions {
  parseOptions('createSessions', optionsSchema, given);
  const dataDirectory = given.dataDirectory && resolve(given.dataDirectory);
  const options = { ...given, dataDirectory };
  const store = dataDirectory ? fileStore(dataDirectory) : memoryStore();
  const openFolder = options.openHostWorkspace ?? options.openWorkspace;

  return {
    list: async () => store.list().sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1)),
    async create(details) {
      const { directory, title, agent = 'build' } = parseInput('the session', newSessionSchema, details);
      const sessionID = randomBytes(6).toString('hex');
      const log = openEventLog(store.create(sessionID));
      try {
        log.append({
          type: 'session.created',
          version: LOG_FORMAT_VERSION,
          sessionID,
          directory,
          agent,
          title,
        });
      } catch (error) {
        log.stored.close();
        throw error;
      }
      return openSession(log, options);
    },
    open: async (id) => openSession(openEventLog(await onceHandedOver(() => store.open(id))), options),
    events: async (id, after = 0) => store.read(id, after),
    async diff(id, turnID) {
      const state = applyEvents(emptyState(), store.read(id, 0));
      let workspace: Workspace | undefined;
      return turnDiff(
        state,
        { turnID },
        {
          readOutput: (path) => store.readOutput(id, path),
          async snapshots() {
            workspace = await openFolder(state.info);
            return { workspace, store: { directory: dataDirectory, owner: id } };
          },
        },
      ).finally(() => workspace?.dispose());
    },
    async remove(id) {
      await onceHandedOver(() => store.remove(id));
      if (!dataDirectory) return;
      // The session's own folder may be gone, and only the store of snapshots is needed.
      await using workspace = await openFolder({ ...emptyState().info, id, directory: dataDirectory });
      await releaseSnapshots(workspace, { directory: dataDirectory, owner: id });
    },
  };
}
