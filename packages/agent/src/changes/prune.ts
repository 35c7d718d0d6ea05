import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { releaseSnapshots, removeJournals } from '@kerf/sandbox/changes';
import { applyEvents, emptyState, KerfError, runningTurn } from '@kerf/schema';
import { CHANGES_FOLDER, type SessionStore } from '../log/store.ts';
import type { PruneResult } from '../session/contract.ts';
import { journalsIn, snapshotOwner } from './turn-changes.ts';

/** Frees the snapshots that no turn needs, and all copies of files from before `cutoff`. Open sessions are left. */
export async function pruneCopies(
  store: SessionStore,
  workspace: Workspace,
  dataDirectory: string,
  cutoff: number,
): Promise<PruneResult> {
  const sizeBefore = sizeOf(dataDirectory);
  const owners: string[] = [];
  let sessions = 0;
  for (const { id } of store.list()) {
    try {
      const stored = store.open(id);
      try {
        const state = applyEvents(emptyState(), stored.events);
        // Crash recovery needs these copies.
        if (runningTurn(state) || state.restoring) continue;
        owners.push(snapshotOwner(id));
        if (state.info.updatedAt > cutoff) continue;
        owners.push(id);
        const changes = join(stored.directory ?? '', CHANGES_FOLDER);
        if (existsSync(changes)) sessions++;
        rmSync(changes, { recursive: true, force: true });
        removeJournals(journalsIn(dataDirectory), (name) => name.startsWith(`${id}-`));
      } finally {
        stored.close();
      }
    } catch (error) {
      const isOutOfReach = error instanceof KerfError && error.code !== 'session_storage';
      if (!isOutOfReach) throw error;
    }
  }
  const undone = join(dataDirectory, 'undone');
  for (const name of existsSync(undone) ? readdirSync(undone) : []) {
    if (Number.parseInt(name, 10) <= cutoff) rmSync(join(undone, name), { recursive: true, force: true });
  }
  await releaseSnapshots(workspace, dataDirectory, owners);
  return { freedBytes: Math.max(0, sizeBefore - sizeOf(dataDirectory)), sessions };
}

function sizeOf(folder: string): number {
  const sizes = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sizeOf(path) : (lstatSync(path, { throwIfNoEntry: false })?.size ?? 0);
  });
  return sizes.reduce((sum, size) => sum + size, 0);
}
