import { posix } from 'node:path';
import type { ExecOptions, Workspace } from '../../workspace.ts';
import { gitWith, lsFiles, outputOf, splitNames } from '../git.ts';
import { foldersAbove, fromRaw, namesInput } from '../raw-names.ts';

/** With no index, git lists what is really on disk, and takes a submodule for any other nested repository. */
const NO_INDEX = { GIT_INDEX_FILE: '/nonexistent/kerf-index' };
const REPOSITORIES_AT_ONCE = 8;
const LISTING_TIMEOUT_MS = 60_000;

export interface GitPlace {
  cwd: string;
  /** Only what lies at or below this, from `cwd`. */
  path?: string;
  env?: Record<string, string>;
  /** More ignore patterns. */
  exclude?: readonly string[];
}

/** Raw names, relative to the place's `cwd`. */
export interface GitListing {
  files: string[];
  /** Those of them that the place's own repository tracks, though it ignores them. */
  forced?: string[];
  /** Ignored files, and ignored folders with a slash at the end. Empty unless asked for. */
  ignored: string[];
}

/** What one repository ignores, and which of those files it tracks all the same. */
export type IgnoredListing = Required<Omit<GitListing, 'files'>>;

interface ListingOptions {
  withIgnored?: boolean;
  signal?: AbortSignal;
}

/** The innermost folder on a path from the root, the root too, that has a repository of its own. */
export async function nearestRepository(workspace: Workspace, path: string): Promise<string | undefined> {
  const folders = path === '.' ? ['.'] : ['.', ...foldersAbove(path), path];
  const found = await Promise.all(folders.map((folder) => workspace.stat(`${folder}/.git`)));
  return folders.findLast((_, index) => found[index]);
}

/** Where git lists a folder from, or `undefined` when no repository covers it. */
export async function gitPlaceOf(
  workspace: Workspace,
  directory: string,
  signal?: AbortSignal,
): Promise<GitPlace | undefined> {
  const outside = posix.isAbsolute(directory);
  const own = outside ? undefined : await nearestRepository(workspace, directory);
  if (own) return { ...ownRepository(own), path: posix.relative(`/${own}`, `/${directory}`) || '.' };
  // A folder that a repository further up ignores is no part of it.
  const cwd = outside ? directory : '.';
  const options = { cwd, signal, env: { GIT_LITERAL_PATHSPECS: '0' } };
  const { exitCode } = await gitWith(workspace, [], ['check-ignore', '--quiet', '--no-index', '.'], options);
  return exitCode === 1 ? { cwd, path: outside ? '.' : directory } : undefined;
}

/** The repository whose `.git` is in `cwd`, wherever its settings say that its files are. */
export function ownRepository(cwd: string): GitPlace {
  return { cwd, env: { GIT_WORK_TREE: '.' } };
}

/** The tracked and untracked files, those of nested repositories too. `undefined` when git can't say. */
export async function gitFiles(
  workspace: Workspace,
  place: GitPlace,
  options: ListingOptions,
): Promise<GitListing | undefined> {
  const { withIgnored, signal } = options;
  const [found, { forced, ignored } = { forced: [], ignored: [] }] = await Promise.all([
    listNames(workspace, withoutIndex(place), ['--others'], signal),
    withIgnored
      ? gitIgnored(workspace, place, signal)
      : trackedButIgnored(workspace, place, signal).then((names) => ({ forced: names, ignored: [] })),
  ]);
  if (!found) return undefined;
  const nested = found.filter((name) => name.endsWith('/'));
  const listing: GitListing = {
    files: (nested.length > 0 ? found.filter((name) => !name.endsWith('/')) : found).concat(forced),
    forced,
    ignored,
  };

  const addNested = async (folder: string): Promise<void> => {
    const cwd = posix.join(place.cwd, fromRaw(folder));
    const inner = cwd.includes('\uFFFD') ? undefined : await gitFiles(workspace, ownRepository(cwd), options);
    for (const name of inner?.files ?? []) listing.files.push(folder + name);
    for (const name of inner?.ignored ?? ['']) listing.ignored.push(folder + name);
  };
  while (nested.length > 0) await Promise.all(nested.splice(0, REPOSITORIES_AT_ONCE).map(addNested));
  return listing;
}

/** It enters no nested repository. `undefined` when git can't say. */
export async function gitIgnored(
  workspace: Workspace,
  place: GitPlace,
  signal?: AbortSignal,
): Promise<IgnoredListing | undefined> {
  const names = await listNames(
    workspace,
    withoutIndex(place),
    ['--others', '--ignored', '--directory'],
    signal,
  );
  if (!names) return undefined;
  // git also names a folder that only holds ignored files, and what is put there later is not ignored.
  const opened = new Set(names.flatMap((name) => foldersAbove(name.slice(0, -1))));
  return {
    ignored: names.filter((name) => !(name.endsWith('/') && opened.has(name.slice(0, -1)))),
    forced: names.length > 0 ? await trackedButIgnored(workspace, place, signal) : [],
  };
}

function withoutIndex(place: GitPlace): GitPlace {
  return { ...place, env: { ...place.env, ...NO_INDEX } };
}

/** Ignore files do not apply to what is tracked, which a walk of the folder can't know. */
export async function trackedButIgnored(
  workspace: Workspace,
  place: GitPlace,
  signal?: AbortSignal,
): Promise<string[]> {
  const names = await listNames(workspace, place, ['--cached', '--ignored'], signal);
  return presentFiles(workspace, [...new Set(names)], { cwd: place.cwd, signal });
}

async function listNames(
  workspace: Workspace,
  { cwd, env, path = '.', exclude = [] }: GitPlace,
  flags: string[],
  signal: AbortSignal | undefined,
): Promise<string[] | undefined> {
  const patterns = exclude.map((pattern) => `--exclude=${pattern}`);
  const args = ['--exclude-standard', ...patterns, ...flags, '--', path];
  const options = { cwd, env, signal, encoding: 'latin1', timeoutMs: LISTING_TIMEOUT_MS } as const;
  const result = await lsFiles(workspace, args, options);
  return result.exitCode === 0 || result.truncated || result.timedOut
    ? splitNames(outputOf('list the files', result))
    : undefined;
}

const KEEP_PRESENT = `for name; do
  [ -L "./$name" ] || { [ -f "./$name" ] && [ -r "./$name" ]; } || continue
  above=./$name
  while above=\${above%/*}; [ "$above" != . ]; do [ -L "$above" ] && continue 2; done
  printf '%s\\0' "$name"
done`;

/** Those of some raw names that are links or readable files now, and do not lie beyond a link. */
export async function presentFiles(
  workspace: Workspace,
  names: readonly string[],
  { cwd, signal }: ExecOptions,
): Promise<string[]> {
  if (names.length === 0) return [];
  const options = { cwd, signal, stdin: namesInput(names), encoding: 'latin1' } as const;
  const result = await workspace.exec(['xargs', '-0', 'sh', '-c', KEEP_PRESENT, 'sh'], {
    ...options,
    inspects: true,
  });
  return splitNames(outputOf('look at the files', result));
}
