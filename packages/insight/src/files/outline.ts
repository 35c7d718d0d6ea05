import type { Workspace } from '@kerf/sandbox';
import { GENERATED_FOLDERS, listingOf } from '@kerf/sandbox/files';
import { lsFiles } from '@kerf/sandbox/git';
import { largeIndexOf } from './large-index.ts';
import { filteredTree, readTree, type Tree } from './tree.ts';

/** With either of these, the index names other files than the folder has. */
const PARTIAL_INDEX = ['.git/info/sparse-checkout', '.gitmodules'];
const NOT_ENTERED = ['/*/*/*', ...GENERATED_FOLDERS].map((folder) => `--exclude=${folder}/`);

/**
 * Enough of a project's files to describe it. A large repository is not walked for that: its outline is what git tracks,
 * and the new files down to the depth of `packages/name/package.json`.
 */
export async function readOutline(workspace: Workspace, signal?: AbortSignal): Promise<Tree> {
  const has = (path: string): Promise<unknown> => workspace.stat(path).catch(() => undefined);
  const index = await largeIndexOf(workspace);
  if (index && !(await Promise.all(PARTIAL_INDEX.map(has))).some(Boolean)) {
    const flags = ['--cached', '--deduplicate', '--others', '--exclude-standard', ...NOT_ENTERED];
    const { exitCode, stdout } = await lsFiles(workspace, flags, { signal, env: { GIT_WORK_TREE: '.' } });
    if (exitCode === 0) {
      index.names = stdout;
      return filteredTree(workspace, stdout.split('\0').slice(0, -1).sort(), signal);
    }
  }
  return readTree(workspace, listingOf(workspace, { signal }), signal);
}
