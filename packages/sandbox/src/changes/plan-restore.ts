import { posix } from 'node:path';
import { foldersAbove } from '../repository/raw-names.ts';
import { type Disk, walkBelow } from './disk.ts';
import {
  asFile,
  byPath,
  type FileRecord,
  isFolder,
  modeWithout,
  sameContent,
  sameVersion,
} from './record.ts';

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
  disk: Disk,
  records: readonly FileRecord[],
  isForced: (name: string) => boolean,
): RestorePlan {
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
