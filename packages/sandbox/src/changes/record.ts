import { constants } from 'node:fs';
import type { FileChange } from '@kerf/schema';
import { fromRaw } from '../repository/raw-names.ts';

/** The largest file that is copied so that a change to it can be undone. */
export const COPY_MAX_BYTES: number = 256 * 1024 * 1024;
/** Git's id for no bytes. */
export const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';
const NAMED_FILES = 20;

/** A file, a link or a folder as it was at one moment. */
export interface FileVersion {
  /** The type and the permissions, as in `st_mode`. */
  mode: number;
  /** Git's id for the bytes of a file or the target of a link. Absent when they were not copied. */
  id?: string;
  /** The inode, size and modification time. They tell versions apart when the bytes were not copied. */
  stamp?: string;
  /** It had other hard links. */
  linked?: boolean;
  /** Git ignored it. */
  ignored?: boolean;
}

/** One change to one path. An absent side means that nothing was there. */
export interface FileRecord {
  /** A raw name: relative to the root inside it, and absolute outside. */
  path: string;
  before?: FileVersion;
  after?: FileVersion;
  /** It is known only to have changed while a command ran, so it may be the user's own save. */
  duringCommand?: boolean;
  /** Why its text stays out of diffs. */
  withheld?: 'ignored' | 'guarded';
}

/** Where `HEAD` points. A new repository has no commit, and a detached `HEAD` has no branch. */
export interface Head {
  branch?: string;
  commit?: string;
}

/** What one task changed. A path has several entries when someone else's change to it lies between them. */
export interface ChangeRecord {
  files: FileRecord[];
  /** Set when a command moved `HEAD`. */
  head?: { from: Head; to: Head };
}

export function isFolder(version: FileVersion | undefined): boolean {
  return typeOf(version) === constants.S_IFDIR;
}

export function isLink(version: FileVersion | undefined): boolean {
  return typeOf(version) === constants.S_IFLNK;
}

/** The version, when it is that of a file or a link. */
export function asFile(version: FileVersion | undefined): FileVersion | undefined {
  return isFolder(version) ? undefined : version;
}

export function typeOf(version: FileVersion | undefined): number {
  return (version?.mode ?? 0) & constants.S_IFMT;
}

/** Whether both have the same type and bytes, whatever their permissions. */
export function sameContent(a: FileVersion | undefined, b: FileVersion | undefined): boolean {
  if (typeOf(a) !== typeOf(b)) return false;
  return a?.id && b?.id ? a.id === b.id : a?.stamp === b?.stamp;
}

export function sameVersion(a: FileVersion | undefined, b: FileVersion | undefined): boolean {
  return a?.mode === b?.mode && sameContent(a, b);
}

/** The mode that `current` would have without this change. Permissions that someone else has set are kept. */
export function modeWithout({ before, after }: FileRecord, current: FileVersion | undefined): number {
  const { mode = 0 } = before ?? {};
  if (!current || !after || typeOf(current) !== typeOf(before) || typeOf(after) !== typeOf(before))
    return mode;
  if (after.stamp) return current.mode === after.mode ? mode : current.mode;
  // A version that git gave says only whether the file was executable.
  const changedBits = mode ^ after.mode;
  return (current.mode & ~changedBits) | (mode & changedBits);
}

/** The changed files and links as people see them: each once, and no folders. */
export function fileChangesOf(records: readonly FileRecord[]): FileChange[] {
  return [...Map.groupBy(records, ({ path }) => path)].flatMap(([path, entries]): FileChange[] => {
    if (!entries.some(({ before, after }) => asFile(before) || asFile(after))) return [];
    const change = asFile(entries.at(-1)?.after)
      ? asFile(entries[0]?.before)
        ? 'modified'
        : 'added'
      : 'deleted';
    return [{ path: fromRaw(path), change }];
  });
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}

/** The first few paths, and how many more there are. */
export function nameFiles(paths: readonly string[]): string {
  const more = paths.length - NAMED_FILES;
  return paths.slice(0, NAMED_FILES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
