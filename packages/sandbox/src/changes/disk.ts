import { constants, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import { unlessThrown } from '@kerf/schema/parse';
import { foldersAbove, fromRaw, toRaw } from '../repository/raw-names.ts';
import { type ChangeStore, writeBlob } from './change-store.ts';
import { COPY_MAX_BYTES, type FileVersion, isFolder, isLink, typeOf } from './record.ts';

/** As much of `Stats` as is kept of each file in a folder. */
export type FileStats = Pick<Stats, 'mode' | 'ino' | 'size' | 'nlink' | 'mtimeMs' | 'ctimeMs'>;

/**
 * A project folder on this host, by raw name. It goes past the `Workspace`, which can't address a name that is not
 * UTF-8 and gives no change times.
 */
export interface Disk {
  pathOf(name: string): Buffer | string;
  /** Whatever the file system finds under this name. */
  lstat(name: string): Stats | undefined;
  /** The names in a folder. `undefined` when it is there but can't be read. */
  list(folder: string): string[] | undefined;
  /** What has exactly this name: not another spelling of it, and nothing beyond a link. */
  find(name: string): Stats | undefined;
  /** What has this name now. Its bytes are copied into the store if there are at most `maxBytes`. */
  capture(name: string, stats?: FileStats, maxBytes?: number): FileVersion | undefined;
}

export function openDisk(root: string, store: ChangeStore): Disk {
  const rawRoot = toRaw(root);

  function pathOf(name: string): Buffer | string {
    const path = name.startsWith('/') ? name : `${rawRoot}/${name}`;
    return /[\x80-\xff]/.test(path) ? Buffer.from(path, 'latin1') : path;
  }

  function lstat(name: string): Stats | undefined {
    return unlessThrown(() => lstatSync(pathOf(name), { throwIfNoEntry: false }));
  }

  function list(folder: string): string[] | undefined {
    try {
      return readdirSync(pathOf(folder), 'latin1');
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '') ? [] : undefined;
    }
  }

  /** Listing a folder is slow, so that is done only where the file system also finds the name in another spelling. */
  function findSpelled(name: string): Stats | undefined {
    const stats = lstat(name);
    const [folder, base] = [posix.dirname(name), posix.basename(name)];
    const text = fromRaw(base);
    const others = [text.toUpperCase(), text.toLowerCase(), text.normalize('NFD'), text.normalize('NFC')];
    const other = others.find((spelling) => spelling !== text);
    const isLoose = stats && other && lstat(`${folder}/${toRaw(other)}`)?.ino === stats.ino;
    return isLoose && !list(folder)?.includes(base) ? undefined : stats;
  }

  function find(name: string): Stats | undefined {
    const isReached = foldersAbove(name).every(
      (folder) => folder === '' || findSpelled(folder)?.isDirectory(),
    );
    return isReached ? findSpelled(name) : undefined;
  }

  function bytesOf(name: string, stats: FileStats): Buffer | undefined {
    try {
      if (isLink(stats)) return readlinkSync(pathOf(name), 'buffer');
      const flag = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
      return typeOf(stats) === constants.S_IFREG
        ? readFileSync(pathOf(name), { flag: flag as never })
        : undefined;
    } catch {
      // It can't be read, or it has just gone. Either way there is no copy.
      return undefined;
    }
  }

  return {
    pathOf,
    lstat,
    list,
    find,
    capture(name, stats = find(name), maxBytes = COPY_MAX_BYTES) {
      if (!stats) return undefined;
      const bytes = stats.size <= maxBytes ? bytesOf(name, stats) : undefined;
      return { ...versionOf(stats), ...(bytes && { id: writeBlob(store, bytes) }) };
    },
  };
}

/** A version without the bytes. */
export function versionOf(stats: Omit<FileStats, 'ctimeMs'>): FileVersion {
  if (isFolder(stats)) return { mode: stats.mode };
  const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
  // A link's permissions mean nothing, and can't be set.
  if (isLink(stats)) return { mode: constants.S_IFLNK, stamp };
  return stats.nlink > 1 ? { mode: stats.mode, stamp, linked: true } : { mode: stats.mode, stamp };
}

/** Each file, link and folder below a folder, with a folder after all that it holds. */
export function* walkBelow(disk: Disk, folder: string): Generator<[name: string, stats: Stats]> {
  for (const base of disk.list(folder) ?? []) {
    const name = folder === '.' ? base : `${folder}/${base}`;
    const stats = disk.lstat(name);
    if (stats?.isDirectory()) yield* walkBelow(disk, name);
    if (stats) yield [name, stats];
  }
}
