import { constants, copyFileSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { SandboxError } from '@kerf/schema';
import { isWithin } from '../files/paths.ts';
import { listFiles } from '../repository/listing/list-files.ts';
import { fromRaw, toRaw } from '../repository/raw-names.ts';
import { type Disk, openDisk } from './disk.ts';
import { coveredFiles } from './folder-state.ts';
import { asFile, type ChangeRecord } from './record.ts';
import type { RecorderContext } from './recorder.ts';
import { putFile } from './restore.ts';

const FILES_BETWEEN_PAUSES = 256;

/** It would tell tsc that a build folder is up to date, and the copy has none. */
const BUILD_STATE = /\.tsbuildinfo$/;

/**
 * Copies the project to a new folder, as it would be without the recorded changes. Small ignored files go too, since
 * code often can't run without a generated module or its local settings.
 */
export async function copyFolderWithout(
  context: RecorderContext,
  disk: Disk,
  record: ChangeRecord,
  folder: string,
  since: number,
): Promise<boolean> {
  const { workspace, store, privatePaths, mayRead } = context;
  const copy = openDisk(folder, store);
  const originals = new Map(record.files.toReversed().map((entry) => [entry.path, entry]));
  const isPrivate = (path: string): boolean =>
    privatePaths.some((place) => isWithin(place, posix.join(workspace.root, path)));
  const { files } = await listFiles(workspace, { filter: (path) => !isPrivate(path) });
  const visible = new Set(files.map(toRaw));
  const covered = await coveredFiles(context, disk).catch(unlessSandboxError);
  const names = new Set([...visible, ...(covered ?? [])]);
  mkdirSync(folder, { recursive: true });

  for (const [index, name] of [...names].entries()) {
    const stats = originals.has(name) || BUILD_STATE.test(name) ? undefined : disk.lstat(name);
    // A watcher of the user's may have made an ignored file from the changed code.
    if (!stats || (!visible.has(name) && stats.ctimeMs > since + 1)) continue;
    mkdirSync(copy.pathOf(posix.dirname(name)), { recursive: true });
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(disk.pathOf(name), 'buffer'), copy.pathOf(name));
    // A link leaves a secret where the rules guard it.
    else if (!visible.has(name) && !mayRead(fromRaw(name))) symlinkSync(disk.pathOf(name), copy.pathOf(name));
    else if (stats.isFile()) copyFileSync(disk.pathOf(name), copy.pathOf(name), constants.COPYFILE_FICLONE);
    if (index % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  for (const { path, before, withheld } of originals.values()) {
    const isLeftOut = withheld === 'ignored' && (!before?.id || !mayRead(fromRaw(path)));
    const original = isLeftOut || path.startsWith('/') || BUILD_STATE.test(path) ? undefined : asFile(before);
    if (original && !original.id) return false;
    if (original) putFile(copy, store, path, original);
  }
  return true;
}

/** Without git, or in a huge folder, the copy does without ignored files. */
function unlessSandboxError(error: unknown): undefined {
  if (!(error instanceof SandboxError)) throw error;
}
