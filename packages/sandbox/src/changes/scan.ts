import type { Stats } from 'node:fs';
import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import { settledTime } from '../files/settled-time.ts';
import { GENERATED_FOLDERS } from '../repository/listing/generated-folders.ts';
import { SNAPSHOT_MAX_FILES, TAKE_SNAPSHOT } from './commit-index.ts';
import { type Disk, walkBelow } from './disk.ts';
import { isFolder } from './record.ts';
import type { SnapshotFile } from './snapshot-files.ts';
import { timeSlices } from './time-slices.ts';
import { type Lister, openVisibility } from './visibility.ts';
import { openWatches } from './watches.ts';

export const IGNORED_FILE_MAX_BYTES: number = 10 * 1024 * 1024;
/** An ignored folder with more entries than this is taken for a dependency or a build, whatever its name. */
const IGNORED_FOLDER_MAX_ENTRIES = 1000;
const GENERATED = new Set([...GENERATED_FOLDERS, '.idea', '.vs']);
/** Git's own folder, and what editors and Kerf write for a moment. */
const NOT_THE_PROJECT = /^(\.git|\.DS_Store|\..+\.sw[a-p]|\.#.+|#.+#|\.kerf-\w+\.tmp)$/;

export interface Sighting extends SnapshotFile {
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

interface Entry extends Sighting {
  /** False when the file changed so lately that another change could leave the same times. */
  isSettled: boolean;
}

interface Folder {
  entries: Map<string, Entry>;
  ignored: boolean;
  generated: boolean;
}

/** A folder is read again only if its watch can't vouch for it, so on Linux a command costs no scan. */
export function openScan(disk: Disk, list: Lister, skip: Iterable<string>, signal?: AbortSignal): Scan {
  const folders = new Map<string, Folder>([['', { entries: new Map(), ignored: false, generated: false }]]);
  const skipped = new Set(skip);
  const skippedInodes = new Set<number>();
  const watches = openWatches<Folder>(disk.pathOf(''));
  const openedAt = Date.now();
  const isRepository = (folder: string): boolean => disk.lstat(`${folder}/.git`) !== undefined;
  let isFirst = true;
  let found = new Map<string, Sighting | undefined>();
  /** Git is asked anew in each scan, and only about a new entry for which the answer matters. */
  let visibility = openVisibility(list, isRepository);
  const pause = timeSlices();

  function forget(name: string): void {
    const folder = folders.get(name);
    if (!skipped.has(name)) found.set(name, undefined);
    if (!folder) return;
    folders.delete(name);
    watches.stop(folder);
    for (const base of folder.entries.keys()) forget(`${name}/${base}`);
  }

  async function read(name: string, folder: Folder): Promise<void> {
    await pause();
    signal?.throwIfAborted();
    watches.start(folder, disk.pathOf(name));
    const bases = disk.list(name);
    if (!bases) return;
    const previous = folder.entries;
    const prefix = name === '' ? '' : `${name}/`;
    folder.entries = new Map();
    for (const base of bases) {
      const child = prefix + base;
      const stats = NOT_THE_PROJECT.test(base) ? undefined : disk.lstat(child);
      if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) continue;
      const old = previous.get(base);
      previous.delete(base);
      const isSame = old?.isSettled && old.ctimeMs === stats.ctimeMs && old.ino === stats.ino;
      const entry = isSame ? old : entryOf(stats);
      folder.entries.set(base, entry);
      if (isSame) continue;
      if (isFolder(old) && !(isFolder(entry) && old?.ino === entry.ino)) forget(child);
      if (isFolder(entry)) await sightFolder(child, stats, entry, folder);
      else if (!skipped.has(child)) {
        if (!old && (folder.generated || entry.size > IGNORED_FILE_MAX_BYTES)) await visibility.of(child);
        entry.kind = old?.kind ?? kindOfNew(child, folder);
        found.set(child, entry);
      }
    }
    for (const base of previous.keys()) forget(prefix + base);
    if (found.size > SNAPSHOT_MAX_FILES)
      throw new SandboxError(`Could not ${TAKE_SNAPSHOT}: the folder has over ${SNAPSHOT_MAX_FILES} files.`);
  }

  function kindOfNew(name: string, folder: Folder): Sighting['kind'] {
    const isVisible = visibility.known(name)?.shows(name, folder.ignored) ?? !folder.ignored;
    return isVisible ? 'visible' : folder.generated ? 'generated' : 'ignored';
  }

  async function sightFolder(name: string, stats: Stats, entry: Entry, parent: Folder): Promise<void> {
    const isNew = !folders.has(name);
    if (isNew && !skipped.has(name)) {
      if (!parent.ignored) await visibility.enter(name);
      const git = visibility.known(name) ?? (await visibility.of(name));
      const ignored = parent.ignored || git.ignoresFolder(name);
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
    found.set(name, entry);
    if (isNew) await read(name, folder);
  }

  return {
    skipped,
    async changes() {
      await watches.catchUp();
      [found, visibility] = [new Map(), openVisibility(list, isRepository)];
      if (isFirst) await visibility.survey();
      isFirst = false;
      for (const [name, folder] of [...folders]) {
        if (!watches.isQuiet(folder) && folders.get(name) === folder) await read(name, folder);
      }
      return found;
    },
    close: watches.close,
  };
}

function entryOf(stats: Stats): Entry {
  const { mode, ino, size, nlink, mtimeMs, ctimeMs } = stats;
  return {
    mode,
    ino,
    size,
    nlink,
    mtimeMs,
    ctimeMs,
    id: undefined,
    kind: 'visible',
    isSettled: settledTime(stats) !== undefined,
  };
}

function isCrowded(disk: Disk, folder: string): boolean {
  return !walkBelow(disk, folder).drop(IGNORED_FOLDER_MAX_ENTRIES).next().done;
}
