import { isUtf8 } from 'node:buffer';
import { chmodSync, mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRaw } from '../repository/raw-names.ts';
import type { Workspace } from '../workspace.ts';
import { type ChangeStore, readBlob } from './change-store.ts';
import { type Disk, openDisk } from './disk.ts';
import { asFile, type FileRecord, type FileVersion, isFolder, isLink, sameVersion } from './record.ts';

const DRAFT = /^\.kerf-\w+\.tmp$/;
const PERMISSIONS = 0o7777;

/**
 * Carries out a plan's steps, which are sorted by path. Each file is replaced whole, and a step that is already done
 * is passed over, so after a kill the same steps finish the work. Gives the names that someone has changed since the
 * plan was made, which it leaves alone.
 */
export async function restoreFiles(
  workspace: Workspace,
  disk: Disk,
  store: ChangeStore,
  steps: readonly FileRecord[],
): Promise<string[]> {
  const changed: string[] = [];
  const deepestFirst = steps.toReversed();
  const folders = steps.filter(({ after }) => isFolder(after));
  removeDrafts(disk, steps);
  for (const { path, after } of folders) {
    if (after && disk.find(path)?.isDirectory())
      chmodSync(disk.pathOf(path), (after.mode & PERMISSIONS) | 0o700);
  }

  // Removals come first, since a new name may differ from an old one only in case.
  for (const { path, before, after } of deepestFirst) {
    if (isFolder(before) && !isFolder(after)) removeIfEmpty(disk, path);
    if (!asFile(before) || asFile(after)) continue;
    const now = asFile(disk.capture(path));
    if (sameVersion(now, before)) rmSync(disk.pathOf(path));
    else if (now) changed.push(path);
  }

  for (const { path, before, after } of steps) {
    if (!after || changed.includes(path)) continue;
    const now = disk.capture(path);
    if (isFolder(after) ? isFolder(now) : sameVersion(now, after)) continue;
    const expected = isFolder(after) ? undefined : asFile(before);
    if (!sameVersion(now, expected) || !isFree(disk, path, now)) changed.push(path);
    else if (isFolder(after)) mkdirSync(disk.pathOf(path), { recursive: true, mode: 0o700 });
    else if (now && keepsIdentity(path, now, after))
      await workspace.writeFile(fromRaw(path), readBlob(store, after.id ?? ''), {
        mode: after.mode & PERMISSIONS,
      });
    else putFile(disk, store, path, after);
  }

  for (const { path, after } of folders.toReversed()) {
    if (after && disk.find(path)?.isDirectory()) chmodSync(disk.pathOf(path), after.mode & PERMISSIONS);
  }
  return changed;
}

/** Writes a copy of each file that the steps replace into a new folder. False when there is none. */
export function saveReplaced(store: ChangeStore, steps: readonly FileRecord[], folder: string): boolean {
  const copy = openDisk(folder, store);
  const replaced = steps.filter(({ before }) => asFile(before));
  if (replaced.length > 0) mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { path, before } of replaced) if (before) putFile(copy, store, path.replace(/^\//, ''), before);
  return replaced.length > 0;
}

/** Makes or replaces a file or a link in one step. */
export function putFile(disk: Disk, store: ChangeStore, name: string, version: FileVersion): void {
  const bytes = readBlob(store, version.id ?? '');
  const draft = disk.pathOf(posix.join(posix.dirname(name), '.kerf-restore.tmp'));
  mkdirSync(disk.pathOf(posix.dirname(name)), { recursive: true });
  if (isLink(version)) {
    symlinkSync(bytes, draft);
  } else {
    writeFileSync(draft, bytes, { flag: 'wx', mode: 0o600 });
    chmodSync(draft, version.mode & PERMISSIONS);
  }
  renameSync(draft, disk.pathOf(name));
}

/**
 * Whether the workspace should do the write, which keeps the owner, extended attributes and hard links. A hard link
 * that the change itself made must be broken instead, or the write would reach the other file too.
 */
function keepsIdentity(name: string, now: FileVersion, after: FileVersion): boolean {
  const isWritableFile = !isLink(now) && !isLink(after) && (now.mode & 0o200) !== 0;
  return isWritableFile && (!now.linked || after.linked === true) && isUtf8(Buffer.from(name, 'latin1'));
}

/** Whether a write to this name would land there: not on another spelling of it, and not beyond a link. */
function isFree(disk: Disk, name: string, now: FileVersion | undefined): boolean {
  if (now) return true;
  for (let above = posix.dirname(name); above !== '.' && above !== '/'; above = posix.dirname(above)) {
    if (disk.lstat(above)?.isDirectory() === false) return false;
  }
  return !disk.lstat(name);
}

function removeIfEmpty(disk: Disk, folder: string): void {
  if (disk.find(folder)?.isDirectory() && disk.list(folder)?.length === 0) rmdirSync(disk.pathOf(folder));
}

/** A kill in mid-write leaves the unfinished draft beside its file. */
export function removeDrafts(disk: Disk, records: readonly { path: string }[]): void {
  for (const folder of new Set(records.map(({ path }) => posix.dirname(path)))) {
    const drafts =
      folder === '.' || disk.find(folder) ? disk.list(folder)?.filter((base) => DRAFT.test(base)) : [];
    for (const base of drafts ?? []) rmSync(disk.pathOf(`${folder}/${base}`), { force: true });
  }
}
