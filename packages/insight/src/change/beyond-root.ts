import { posix } from 'node:path';
import { git } from '@kerf/sandbox/git';
import { MANIFESTS } from '../commands/manifests.ts';
import { familyOf } from '../files/languages.ts';
import { readJson } from '../modules/read-json.ts';
import type { View } from '../project/view.ts';
import { isShared, type Target } from '../resolve/targets.ts';

/** In one folder of a repository, a symbol may have users in the others. Their paths are not the workspace's to tell. */
export async function doubtsBeyondRoot(view: View, target: Target): Promise<string[]> {
  if (!isShared(target)) return [];
  const { workspace } = view.memory;
  const { signal } = view.options;
  const top = (await git(workspace, ['rev-parse', '--show-cdup'], { signal })).stdout.trim();
  if (!top.startsWith('../')) return [];

  // Whatever uses a package has to name it.
  const files = await view.files();
  const isPackage = [...MANIFESTS.keys()].some(files.tree.has);
  const { name = posix.basename(workspace.root) } = await readJson(files, 'package.json');
  const words = isPackage ? [target.name, String(name)] : [target.name];
  const search = ['grep', '-lzwFI', '--all-match', ...words.flatMap((word) => ['-e', word]), '--', top];
  const paths = (await git(workspace, search, { signal })).stdout.split('\0');
  return paths.some((path) => path.startsWith('../') && familyOf(path) === target.family)
    ? [`Code above this folder holds the name ${target.name}. Work from the repository's top (--dir ${top}).`]
    : [];
}
