import { posix } from 'node:path';
import { git } from '../../repository/git.ts';
import type { Workspace } from '../../workspace.ts';
import { isWithin } from '../paths.ts';

const roots = new WeakMap<Workspace, Promise<string>>();

/** The root of the repository that holds the workspace, or of its outermost superproject. Else the workspace's own. */
export function repositoryRoot(workspace: Workspace): Promise<string> {
  const root = roots.get(workspace) ?? findRoot(workspace).catch(() => workspace.root);
  roots.set(workspace, root);
  return root;
}

/** The folders above `folder`, from `top` down. */
export function foldersFrom(folder: string, top: string): string[] {
  if (folder === top || folder === '/') return [];
  const parent = posix.dirname(folder);
  return [...foldersFrom(parent, top), parent];
}

async function findRoot(workspace: Workspace): Promise<string> {
  let root = workspace.root;
  // Most workspaces have no repository above them, which is seen without starting git.
  const marks = await Promise.all(
    foldersFrom(root, '/').map((folder) => workspace.stat(posix.join(folder, '.git'))),
  );
  if (!marks.some(Boolean)) return root;
  for (;;) {
    // git knows worktrees and submodules, and refuses a repository that another user has put above this folder.
    const query = ['rev-parse', '--show-superproject-working-tree', '--show-toplevel'];
    const { exitCode, stdout } = await git(workspace, query, { cwd: root });
    const [outer = root] = stdout.split('\n');
    if (exitCode !== 0 || outer === root || !outer.startsWith('/') || !isWithin(outer, root)) return root;
    root = outer;
  }
}
