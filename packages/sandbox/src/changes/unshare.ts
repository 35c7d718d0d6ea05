import { lstatSync } from 'node:fs';
import { withFileLocks } from '../files/change-files.ts';
import { resolvePath } from '../files/paths.ts';
import { FILE_MAX_BYTES } from '../files/read-file.ts';
import { isInstalledFile } from '../repository/listing/generated-folders.ts';
import type { Workspace } from '../workspace.ts';
import type { WritingCall } from './recorder.ts';

const MAX_FILES = 100;

/**
 * Gives each installed file that a command names a copy of its own. pnpm and uv install by hard links, and undo could
 * not take back a write that reached their store and every other project.
 */
export async function unshareInstalled(workspace: Workspace, { paths, command }: WritingCall): Promise<void> {
  if (command === undefined) return;
  const named = [...paths, ...command.split(/[\s'"`<>|&;(),=]+/)].filter(isInstalledFile);
  for (const path of [...new Set(named)].slice(0, MAX_FILES)) {
    // What can't be read or written here, the command can't write either.
    await unshare(workspace, path).catch(() => {});
  }
}

async function unshare(workspace: Workspace, path: string): Promise<void> {
  const { absolute, inside, stat } = await resolvePath(workspace, path);
  if (!inside || stat?.type !== 'file' || stat.size > FILE_MAX_BYTES) return;
  if (!isInstalledFile(absolute) || lstatSync(absolute).nlink === 1) return;
  await withFileLocks(workspace, [absolute], async () =>
    workspace.writeFile(absolute, await workspace.readBytes(absolute)),
  );
}
