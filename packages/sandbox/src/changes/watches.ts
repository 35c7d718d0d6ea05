import { type FSWatcher, readFileSync, statfsSync, watch } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { unlessThrown } from '@kerf/schema/parse';

/** The user's editor draws on the same allowance of watches. Older kernels allow only 8,192. */
const [ALLOWANCE_SHARE, LEAST_WATCHES] = [0.25, 5000];
/** Linux queues 16,384 events by default, and then drops them without telling Node. */
const MAX_EVENTS = 16_000;
/** Closing a watch queues an event too, and all the watches of a process share one queue. */
const CLOSED_AT_ONCE = 250;
/** The file systems whose every change inotify reports: ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. */
const WATCHABLE = [0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010];

/**
 * Tells in which folders nothing has happened. On Linux the kernel queues an event before the write returns. Elsewhere
 * events come late, so no folder is ever taken to be quiet.
 */
export interface Watches<Folder> {
  /** Call it just before the folder is read. */
  start(folder: Folder, path: string | Buffer): void;
  stop(folder: Folder): void;
  /** Waits for the events of all that has happened so far. */
  catchUp(): Promise<void>;
  isQuiet(folder: Folder): boolean;
  close(): void;
}

export function openWatches<Folder>(root: string | Buffer): Watches<Folder> {
  const quiet = new Map<Folder, FSWatcher>();
  /** Watchers that have had an event. They go on counting events until `catchUp`. */
  const stale: FSWatcher[] = [];
  const maxWatches = watchesFor(root);
  let events = 0;

  function stop(folder: Folder): void {
    const watcher = quiet.get(folder);
    if (watcher) stale.push(watcher);
    quiet.delete(folder);
  }

  function stopAll(): void {
    for (const folder of quiet.keys()) stop(folder);
  }

  async function closeStale({ ref }: { ref: boolean }): Promise<void> {
    while (stale.length > 0) {
      for (const watcher of stale.splice(-CLOSED_AT_ONCE)) watcher.close();
      if (stale.length > 0) await setImmediate(undefined, { ref });
    }
  }

  return {
    start(folder, path) {
      if (quiet.size + stale.length >= maxWatches) return;
      const onEvent = (): void => {
        events++;
        stop(folder);
      };
      // With no watch to be had, the folder is read each time.
      unlessThrown(() => quiet.set(folder, watch(path, { persistent: false }, onEvent).on('error', onEvent)));
    },
    stop,
    async catchUp() {
      // The first turn of the event loop may begin after it has polled for events.
      await setImmediate();
      await setImmediate();
      if (events >= MAX_EVENTS) stopAll();
      events = 0;
      await closeStale({ ref: true });
    },
    isQuiet: (folder) => quiet.has(folder),
    close() {
      stopAll();
      void closeStale({ ref: false });
    },
  };
}

function watchesFor(root: string | Buffer): number {
  if (process.platform !== 'linux' || !WATCHABLE.includes(statfsSync(root).type)) return 0;
  const allowance = unlessThrown(() => readFileSync('/proc/sys/fs/inotify/max_user_watches', 'latin1'));
  return Math.max(LEAST_WATCHES, Number(allowance ?? 0) * ALLOWANCE_SHARE);
}
