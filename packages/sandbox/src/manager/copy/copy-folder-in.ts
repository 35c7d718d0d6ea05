import { pathToFileURL } from 'node:url';
import { SandboxError } from '@kerf/schema';
import { listFiles } from '../../repository/listing/list-files.ts';
import type { Workspace } from '../../workspace.ts';
import { hostGit } from '../clone/host-git.ts';
import { sendFiles } from './send-files.ts';
import { withStagingFolder } from './staging-folder.ts';

/** Copies a folder of the host into a workspace, with uncommitted work and without ignored files. */
export async function copyFolderIn(
  source: Workspace,
  target: Workspace,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const folder = source.hostRoot;
  if (folder === undefined)
    throw new SandboxError(`The workspace ${source.id} is not a folder of this host.`);
  const { files } = await listFiles(source, { signal });
  await sendFiles(target, { folder, paths: files, signal });
  if (await source.stat('.git')) await sendLastCommit(folder, target, signal);
}

/** A new `.git`, since the folder's own has hooks, stashes and settings that may hold credentials. */
function sendLastCommit(folder: string, target: Workspace, signal?: AbortSignal): Promise<void> {
  return withStagingFolder(async (cwd) => {
    const succeeds = async (...args: string[]): Promise<boolean> =>
      (await hostGit(args, { cwd, signal }).catch(() => undefined))?.exitCode === 0;
    const flags = ['--quiet', '--no-checkout', '--no-tags', '--depth=1', '--template=', '--origin=origin'];
    const cloned =
      (await succeeds('clone', ...flags, '--', pathToFileURL(folder).href, '.')) &&
      (await succeeds('remote', 'remove', 'origin')) &&
      (await succeeds('reset', '--quiet'));
    signal?.throwIfAborted();
    // Where git is missing or refuses the folder, the files alone are still a whole copy.
    if (cloned) await sendFiles(target, { folder: cwd, paths: ['.git'], signal });
  });
}
