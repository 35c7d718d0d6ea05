import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../workspace.ts';
import { gitWith, outputOf, programsOff, splitNames } from './git.ts';

/** One line of git's short status. An untracked file has `?` on both sides. */
export interface StatusEntry {
  /** Relative to the root. */
  path: string;
  index: string;
  worktree: string;
}

export interface StatusOptions {
  path?: string;
  signal?: AbortSignal;
}

/** What differs from the last commit, below the root. `undefined` outside git, or without it. */
export async function gitStatus(
  workspace: Workspace,
  options: StatusOptions = {},
): Promise<StatusEntry[] | undefined> {
  const repository = await findRepository(workspace, options.signal);
  return repository && statusIn(workspace, repository, options);
}

export interface Repository {
  /** From the top of the repository down to the folder: empty, or ending in a slash. */
  prefix: string;
  settings: string[];
  cwd: string;
}

export async function findRepository(
  workspace: Workspace,
  signal?: AbortSignal,
  cwd = '.',
): Promise<Repository | undefined> {
  const [found, settings] = await Promise.all([
    gitWith(workspace, [], ['rev-parse', '--is-inside-work-tree', '--show-prefix'], { cwd, signal }),
    programsOff(workspace, { cwd, signal }),
  ]);
  if (found.stdout.startsWith('true\n')) return { prefix: found.stdout.slice(5, -1), settings, cwd };
  if (found.exitCode !== 128 || found.stderr.includes('not a git repository')) return undefined;
  throw new SandboxError(`git can't read this repository: ${found.stderr.split('\n')[0]}`);
}

export async function statusIn(
  workspace: Workspace,
  { prefix, settings, cwd }: Repository,
  { path = '.', signal }: StatusOptions,
): Promise<StatusEntry[]> {
  const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--', path];
  const output = outputOf('read the status', await gitWith(workspace, settings, args, { cwd, signal }));
  return splitNames(output).map((entry) => ({
    path: entry.slice(3 + prefix.length),
    index: entry.charAt(0),
    worktree: entry.charAt(1),
  }));
}
