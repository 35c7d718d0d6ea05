import { realpathSync, statSync } from 'node:fs';
import type { Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { fileError } from './files/file-error.ts';
import { localWorkspace, newWorkspaceId } from './local-workspace.ts';
import { type LocalWorkspaceOptions, workspaceOptionsSchema } from './options.ts';
import { temporaryScratch } from './scratch.ts';

/** Opens a folder to be worked on in place. Disposing of the workspace never deletes the folder. */
export async function openLocalWorkspace(
  directory: string,
  options?: LocalWorkspaceOptions,
): Promise<Workspace> {
  const checked =
    options === undefined ? {} : parseOptions('openLocalWorkspace', workspaceOptionsSchema, options);
  const root = realFolder(directory);
  const id = newWorkspaceId();
  return localWorkspace({ id, root, scratch: temporaryScratch(id, root) }, checked);
}

function realFolder(directory: string): string {
  try {
    if (statSync(directory).isDirectory()) return realpathSync.native(directory);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw fileError('open', directory, error);
    throw new SandboxError(`The folder ${directory} does not exist. Create it, or name another.`);
  }
  throw new SandboxError(`${directory} is not a folder. Name the project's folder.`);
}
