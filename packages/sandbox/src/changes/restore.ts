import { isUtf8 } from 'node:buffer';
import { chmodSync, mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { foldersAbove, fromRaw } from '../repository/raw-names.ts';
import type { Workspace } from '../workspace.ts';
import { type ChangeStore, readBlob } from './change-store.ts';
import { type Disk, openDisk, walkBelow } from './disk.ts';
import {
  asFile,
  byPath,
  type FileRecord,
  type FileVersion,
  isFolder,
  isLink,
  modeWithout,
  sameContent,
  sameVersion,
} from './record.ts';

const DRAFT = /^\.kerf-\w+\.tmp$/;
const PERMISSIONS = 0o7777;

/**
 * Carries out a plan's steps, which are sorted by path. Each file is replaced whole, and a step that is already done
 * is passed over, so after a kill the same steps finish the work. Gives the names that someone has changed since the
 * plan was made, which it leaves alone.
 */
export async function restoreFiles(
  workspace: Workspace,
  root: string,
  store: ChangeStore,
  steps: readonly FileRecord[],
): Promise<string[]> {
  const disk = openDisk(root, store);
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
function removeDrafts(disk: Disk, records: readonly { path: string }[]): void {
  for (const folder of new Set(records.map(({ path }) => posix.dirname(path)))) {
    const drafts =
      folder === '.' || disk.find(folder) ? disk.list(folder)?.filter((base) => DRAFT.test(base)) : [];
    for (const base of drafts ?? []) rmSync(disk.pathOf(`${folder}/${base}`), { force: true });
  }
}

/** How to take changes back, worked out from the files as they are. Every name is raw. */
export interface RestorePlan {
  /** Each has what is there now as `before`, already copied into the store, and what to put there as `after`. */
  steps: FileRecord[];
  /** What someone has changed since, or has put in the way. With any of these the plan must not be carried out. */
  conflicts: string[];
  /** What is left as it is: `uncopied` when either side has no copy, and `changed` for a tool's ignored file. */
  skipped: { path: string; reason: 'uncopied' | 'changed' }[];
}

/** Plans to put each record's `before` back. `isForced` tells for which names a conflict does not count. */
export function planRestore(
  root: string,
  store: ChangeStore,
  records: readonly FileRecord[],
  isForced: (name: string) => boolean,
): RestorePlan {
  const disk = openDisk(root, store);
  const steps = new Map<string, FileRecord>();
  const conflicts = new Set<string>();
  const skipped: RestorePlan['skipped'] = [];

  for (const record of records) {
    const { path, before: wanted, after: expected, duringCommand, withheld } = record;
    const now = disk.capture(path);
    const isUntouched = sameContent(now, expected);
    if (!asFile(wanted) && !asFile(expected)) {
      if (sameVersion(now, expected) || (isUntouched && !wanted))
        steps.set(path, { path, before: now, after: wanted });
      continue;
    }
    const after = wanted && { ...wanted, mode: modeWithout(record, now) };
    if (sameVersion(now, after) || (!isUntouched && sameContent(now, after))) continue;

    if ([now, after].some((version) => asFile(version) && !version?.id))
      skipped.push({ path, reason: 'uncopied' });
    else if (isUntouched || isForced(path)) steps.set(path, { ...record, before: now, after });
    // Logs and caches change all the time, and must not stand in the way of the rest.
    else if (duringCommand && withheld === 'ignored') skipped.push({ path, reason: 'changed' });
    else conflicts.add(path);
  }

  for (const step of [...steps.values()]) {
    for (const path of step.after ? obstaclesTo(disk, step) : []) {
      if (steps.has(path)) continue;
      const before = disk.capture(path);
      if (isFolder(before) || (isForced(path) && before?.id)) steps.set(path, { path, before });
      else if (asFile(step.after)) conflicts.add(path);
      else steps.delete(step.path);
    }
  }
  return { steps: [...steps.values()].sort(byPath), conflicts: [...conflicts].sort(), skipped };
}

/** What would have to go: a file where a folder must be, a folder's contents, or the name in another spelling. */
function obstaclesTo(disk: Disk, { path, before, after }: FileRecord): string[] {
  const blocker = foldersAbove(path).find(
    (folder) => folder !== '' && disk.lstat(folder)?.isDirectory() === false,
  );
  if (blocker) return [blocker];
  if (isFolder(after)) return [];
  if (isFolder(before)) return [...walkBelow(disk, path).map(([name]) => name)];
  const twin = before ? undefined : disk.lstat(path);
  if (!twin) return [];
  let spelled = '';
  for (const name of [...foldersAbove(path), path]) {
    const { ino } = disk.lstat(name) ?? {};
    const names = disk.list(spelled)?.map((base) => posix.join(spelled, base));
    spelled = names?.find((other) => disk.lstat(other)?.ino === ino) ?? name;
  }
  return [spelled];
}
