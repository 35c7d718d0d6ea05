import { posix } from 'node:path';
import { git } from '@kerf/sandbox/git';
import { MANIFESTS } from '../commands/manifests.ts';
import { familyOf } from '../files/languages.ts';
import { readJson } from '../modules/module-system.ts';
import type { View } from '../project/view.ts';
import { isShared, type TargetSymbol } from '../resolve/targets.ts';

/** When the root is a subfolder of a repository, a symbol may be used outside it. Those paths are not disclosed. */
export async function doubtsBeyondRoot(view: View, target: TargetSymbol): Promise<string[]> {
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
