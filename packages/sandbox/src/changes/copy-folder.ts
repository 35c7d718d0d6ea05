import { constants, copyFileSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isWithin } from '../files/paths.ts';
import { listFiles } from '../repository/listing/list-files.ts';
import { toRaw } from '../repository/raw-names.ts';
import { type Disk, openDisk } from './disk.ts';
import { asFile, type ChangeRecord } from './record.ts';
import type { RecorderContext } from './recorder.ts';
import { putFile } from './restore.ts';

const FILES_BETWEEN_PAUSES = 256;

/** Copies the files that git does not ignore to a new folder, as they would be without the recorded changes. */
export async function copyFolderWithout(
  { workspace, store, privatePaths }: RecorderContext,
  disk: Disk,
  record: ChangeRecord,
  folder: string,
): Promise<boolean> {
  const copy = openDisk(folder, store);
  const originals = new Map(record.files.toReversed().map((entry) => [entry.path, entry]));
  const isPrivate = (path: string): boolean =>
    privatePaths.some((place) => isWithin(place, posix.join(workspace.root, path)));
  const { files } = await listFiles(workspace, { filter: (path) => !isPrivate(path) });
  mkdirSync(folder, { recursive: true });

  for (const [index, name] of files.map(toRaw).entries()) {
    const stats = originals.has(name) ? undefined : disk.lstat(name);
    if (!stats) continue;
    mkdirSync(copy.pathOf(posix.dirname(name)), { recursive: true });
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(disk.pathOf(name), 'buffer'), copy.pathOf(name));
    else if (stats.isFile()) copyFileSync(disk.pathOf(name), copy.pathOf(name), constants.COPYFILE_FICLONE);
    if (index % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  for (const { path, before, withheld } of originals.values()) {
    const original = withheld === 'ignored' || path.startsWith('/') ? undefined : asFile(before);
    if (original && !original.id) return false;
    if (original) putFile(copy, store, path, original);
  }
  return true;
}
