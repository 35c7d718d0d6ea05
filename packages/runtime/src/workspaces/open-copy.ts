import { type SandboxProvider, createWorkspaceManager } from '@kerf/sandbox';
import { copyFolderIn } from '@kerf/sandbox/provider';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { messageOf } from '@kerf/schema/utils';
import type { Runtime } from '../options.ts';
import { ownRunId } from './leftovers.ts';
import type { OpenedWorkspace } from './policy.ts';
export interface CopySource {
  /** It is copied, unless there is a `repo`. */
  folder: string;
  repo?: string;
  ref?: string;
  image?: string;
}

/** Makes a new workspace, with a clone of the repository or a copy of the folder. */
export async function openCopy(
  { log, options: { signal } }: Runtime,
  provider: SandboxProvider,
  { folder, ...source }: CopySource,
  purpose: string,
): Promise<OpenedWorkspace> {
  const run = createWorkspaceManager({ provider }).forRun(ownRunId(purpose));
  // A container that can't be removed must not lose the result, or hide an earlier error.
  const release = (): Promise<void> =>
    run.dispose().catch((error) => log.warn(`${messageOf(error)} Then run kerf sandbox prune.`));
  try {
    const workspace = await run.create({ ...source, signal });
    if (source.repo === undefined) {
      await using original = await openLocalWorkspace(folder);
      await copyFolderIn(original, workspace, { signal });
    }
    return { workspace, isCopy: true, [Symbol.asyncDispose]: release };
  } catch (error) {
    await release();
    throw error;
  }
}
