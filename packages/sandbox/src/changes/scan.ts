import { type FSWatcher, type Stats, statfsSync, watch } from 'node:fs';
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { SandboxError } from '@kerf/schema';
import { settledTime } from '../files/settled-time.ts';
import { GENERATED_FOLDERS } from '../repository/listing/generated-folders.ts';
import { type Disk, walkBelow } from './disk.ts';
import { timeSlices } from './time-slices.ts';
import { type ListFiles, openVisibility } from './visibility.ts';

export const IGNORED_FILE_MAX_BYTES: number = 10 * 1024 * 1024;
/** An ignored folder with more entries than this is taken for a dependency or a build, whatever its name. */
const IGNORED_FOLDER_MAX_ENTRIES = 1000;
const SCAN_MAX_FILES = 200_000;
const GENERATED = new Set([...GENERATED_FOLDERS, '.idea', '.vs']);
/** Git's own folder, and what editors and Kerf write for a moment. */
const NOT_THE_PROJECT = /^(\.git|\.DS_Store|\..+\.sw[a-p]|\.#.+|#.+#|\.kerf-\w+\.tmp)$/;

/** The user's editor draws on the same allowance of watches. */
const MAX_WATCHES = 5000;
/** Linux queues 16,384 events by default, and then drops them without telling Node. */
const MAX_EVENTS = 16_000;
/** The file systems whose every change inotify reports: ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. */
const WATCHABLE = [0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010];

export interface Sighting {
  stats: Stats;
  /** `generated` is an ignored file in a dependency or build folder. */
  kind: 'visible' | 'ignored' | 'generated';
}

/** Follows a folder's files by their times and sizes. */
export interface Scan {
  /** What may have changed since the last call, with `undefined` for what is gone. The first call gives all. */
  changes(): Promise<Map<string, Sighting | undefined>>;
  /** The folders that are not looked into. */
  readonly skipped: ReadonlySet<string>;
  close(): void;
}

interface Entry {
  ino: number;
  isFolder: boolean;
  /** Absent when the file changed so lately that another change could leave the same times. */
  ctimeMs?: number;
}

interface Folder {
  entries: Map<string, Entry>;
  ignored: boolean;
  generated: boolean;
  /** Present only while nothing has happened in the folder since it was read. */
  watcher?: FSWatcher;
}

/**
 * On Linux each folder is watched, and only those with an event are read again, so a command costs no scan. The
 * kernel queues an event before the write returns. Elsewhere events come late, so every folder is read each time.
 */
export function openScan(disk: Disk, list: ListFiles, skip: Iterable<string>, signal?: AbortSignal): Scan {
  const folders = new Map<string, Folder>([['', { entries: new Map(), ignored: false, generated: false }]]);
  const skipped = new Set(skip);
  const skippedInodes = new Set<number>();
  const canWatch = process.platform === 'linux' && WATCHABLE.includes(statfsSync(disk.pathOf('')).type);
  const openedAt = Date.now();
  /** Watchers that have had an event. They go on counting events until the next scan. */
  const stale: FSWatcher[] = [];
  let [watches, events] = [0, 0];
  let isFirst = true;
  let found = new Map<string, Sighting | undefined>();
  /** Git is asked anew in each scan, and only about a new entry for which the answer matters. */
  let visibility = openVisibility(list);
  const ignoredFiles = new Set<string>();
  const pause = timeSlices();

  function startWatching(name: string, folder: Folder): void {
    if (!canWatch || watches >= MAX_WATCHES) return;
    try {
      const onEvent = (): void => {
        events++;
        markStale(folder);
      };
      folder.watcher = watch(disk.pathOf(name), { persistent: false }, onEvent).on('error', onEvent);
      watches++;
    } catch {
      // With no watch to be had, the folder is read each time.
    }
  }

  function markStale(folder: Folder): void {
    if (folder.watcher) stale.push(folder.watcher);
    folder.watcher = undefined;
  }

  function closeStale(): void {
    watches -= stale.length;
    for (const watcher of stale.splice(0)) watcher.close();
  }

  function forget(name: string): void {
    const folder = folders.get(name);
    if (!skipped.has(name)) found.set(name, undefined);
    if (!folder) return;
    folders.delete(name);
    markStale(folder);
    for (const base of folder.entries.keys()) forget(`${name}/${base}`);
  }

  async function read(name: string, folder: Folder): Promise<void> {
    await pause();
    signal?.throwIfAborted();
    startWatching(name, folder);
    const bases = disk.list(name);
    if (!bases) return;
    const previous = folder.entries;
    const nameOf = (base: string): string => (name === '' ? base : `${name}/${base}`);
    folder.entries = new Map();
    for (const base of bases) {
      const child = nameOf(base);
      const stats = NOT_THE_PROJECT.test(base) ? undefined : disk.lstat(child);
      if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) continue;
      const isFolder = stats.isDirectory();
      const old = previous.get(base);
      previous.delete(base);
      folder.entries.set(base, { ino: stats.ino, isFolder, ctimeMs: settledTime(stats) });
      if (old?.ctimeMs === stats.ctimeMs && old.ino === stats.ino) continue;
      if (old?.isFolder && !(isFolder && old.ino === stats.ino)) forget(child);
      if (isFolder) await sightFolder(child, stats, folder);
      else await sightFile(child, stats, folder, !old);
    }
    for (const base of previous.keys()) forget(nameOf(base));
    if (found.size > SCAN_MAX_FILES)
      throw new SandboxError(`Could not take a snapshot: the folder has over ${SCAN_MAX_FILES} files.`);
  }

  async function sightFile(name: string, stats: Stats, folder: Folder, isNew: boolean): Promise<void> {
    if (skipped.has(name)) return;
    if (isNew) {
      const matters = visibility.isKnown(name) || folder.generated || stats.size > IGNORED_FILE_MAX_BYTES;
      const ignored = matters ? !(await visibility.of(name)).files.has(name) : folder.ignored;
      ignoredFiles[ignored ? 'add' : 'delete'](name);
    }
    const kind = ignoredFiles.has(name) ? (folder.generated ? 'generated' : 'ignored') : 'visible';
    found.set(name, { stats, kind });
  }

  async function sightFolder(name: string, stats: Stats, parent: Folder): Promise<void> {
    const isNew = !folders.has(name);
    if (isNew && !skipped.has(name)) {
      const git = await visibility.of(name);
      const ignored = parent.ignored || git.ignored.has(`${name}/`);
      const generated = parent.generated || GENERATED.has(posix.basename(name));
      const isSkipped =
        (skippedInodes.has(stats.ino) && stats.birthtimeMs < openedAt) ||
        (ignored && !git.holdsFiles(name) && (generated || isCrowded(disk, name)));
      if (isSkipped) skipped.add(name);
      else folders.set(name, { entries: new Map(), ignored, generated });
    }
    const folder = folders.get(name);
    // A skipped folder stays so when it is moved. Its files would look new otherwise, and an undo would remove them.
    if (!folder) return void skippedInodes.add(stats.ino);
    found.set(name, { stats, kind: 'visible' });
    if (isNew) await read(name, folder);
  }

  return {
    skipped,
    async changes() {
      // The first turn of the event loop may begin after it has polled for events.
      await setImmediate();
      await setImmediate();
      if (events >= MAX_EVENTS) for (const folder of folders.values()) markStale(folder);
      closeStale();
      [events, found, visibility] = [0, new Map(), openVisibility(list)];
      if (isFirst) await visibility.ofAll();
      isFirst = false;
      for (const [name, folder] of [...folders]) {
        if (!folder.watcher && folders.get(name) === folder) await read(name, folder);
      }
      return found;
    },
    close() {
      for (const folder of folders.values()) markStale(folder);
      closeStale();
    },
  };
}

function isCrowded(disk: Disk, folder: string): boolean {
  return !walkBelow(disk, folder).drop(IGNORED_FOLDER_MAX_ENTRIES).next().done;
}
