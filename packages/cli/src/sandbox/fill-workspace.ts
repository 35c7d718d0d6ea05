import type { Workspace, WorkspaceRun } from '@kerf/sandbox';
import { copyFolderIn } from '@kerf/sandbox/provider';
import { openLocalWorkspace } from '@kerf/sandbox-local';

export interface Source {
  /** Copied, unless there is a `repo`. */
  folder: string;
  repo?: string;
  ref?: string;
  image?: string;
}

/** A new workspace of the run, with a clone of the repository or a copy of the folder. */
export async function fillWorkspace(
  run: WorkspaceRun,
  source: Source,
  signal: AbortSignal,
): Promise<Workspace> {
  const { folder, repo, ref, image } = source;
  const workspace = await run.create({ repo, ref, image, signal });
  if (repo !== undefined) return workspace;
  await using original = await openLocalWorkspace(folder);
  await copyFolderIn(original, workspace, { signal });
  return workspace;
}
