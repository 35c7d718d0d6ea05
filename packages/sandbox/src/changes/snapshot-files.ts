import { existsSync, readFileSync, renameSync } from 'node:fs';
import { untilAborted } from '@kerf/schema/async';
import { commitIndex, lastIndexOf } from './commit-index.ts';
import type { FileStats } from './disk.ts';
import { parseIndex } from './git-index.ts';
import { adoptIndex, type StartingIndex, shareObjects } from './share-objects.ts';
import { type SnapshotStore, withWork } from './snapshot-store.ts';

/** A file to copy. */
export interface SnapshotFile extends FileStats {
  /** The id of its bytes. The snapshot sets it, unless the file can't be read. */
  id?: string;
}

/**
 * Takes a snapshot on this host of the files that `choose` gives by raw name. It is called once the store exists. Git
 * reads only those for which the last snapshot's index can't vouch. With `share`, the repository's stands in at first.
 * Resolves with the names of those whose bytes neither of them had.
 */
export function snapshotFiles(
  store: SnapshotStore,
  choose: () => Promise<ReadonlyMap<string, SnapshotFile>>,
  { share }: { share: boolean },
): Promise<string[]> {
  return withWork(store, async (work) => {
    const lastIndex = lastIndexOf(store);
    async function startIndex(): Promise<StartingIndex | undefined> {
      const last = adoptIndex(lastIndex, work);
      return last?.ids.length || !share ? last : shareObjects(store, work);
    }
    const [files, start] = await Promise.all([
      store.signal ? untilAborted(choose(), store.signal) : choose(),
      startIndex(),
    ]);

    // An entry in doubt is dropped, and not left for git to judge: it compares times only to the second.
    const dropped = new Map<string, string | undefined>();
    start?.forEach((name, at) => {
      const file = files.get(name);
      const id = file && start.holdsBytes?.(name, at, file.size) !== false ? start.ids[at] : undefined;
      if (file && id && start.vouchesFor(at, file)) file.id = id;
      else dropped.set(name, id);
    });
    const unread: string[] = [];
    files.forEach((file, name) => void (file.id ?? unread.push(name)));

    const update = { files: [...files.keys()], dropped: [...dropped.keys()], unread };
    const { isAfresh } = await commitIndex(store, work, update);
    if (isAfresh) for (const file of files.values()) file.id = undefined;
    if (existsSync(work.index)) {
      const index = isAfresh || unread.length > 0 ? parseIndex(readFileSync(work.index), 0) : undefined;
      index?.forEach((name, at) => {
        const file = files.get(name);
        if (file) file.id = index.ids[at];
      });
      renameSync(work.index, lastIndex);
    }
    return unread.filter((name) => ![undefined, dropped.get(name)].includes(files.get(name)?.id));
  });
}
