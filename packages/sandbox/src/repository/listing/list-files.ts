import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import { splitNames } from '../git.ts';
import { foldersAbove, fromRaw } from '../raw-names.ts';
import { findCommand, GENERATED_FOLDERS, isInGitFolder } from './generated-folders.ts';
import { gitFiles, gitPlaceOf } from './git-files.ts';
import { readIgnoreRules } from './ignore-rules.ts';

const WALK_MAX_FILES = 500_000;

export interface ListOptions {
  /** A real path in normal form: relative to the root inside it, and absolute outside. The root by default. */
  directory?: string;
  includeIgnored?: boolean;
  /** Keeps only some files, before the limit applies. */
  filter?: (path: string) => boolean;
  limit?: number;
  signal?: AbortSignal;
}

/** The files of a folder, up to a limit. */
export interface FileList {
  /** Sorted, and named as `directory` is. Links are listed and never entered. */
  files: string[];
  truncated: boolean;
}

/** All the files of a folder, in a form that a search can reuse. */
export interface Listing {
  files: string[];
  /** The raw names, from its root, of the files that the repository tracks though it ignores them. */
  forced?: string[];
}

/** Tracked, untracked and hidden files, without what git would ignore, and never anything of `.git`. */
export async function listFiles(workspace: Workspace, options: ListOptions = {}): Promise<FileList> {
  const { limit = Number.POSITIVE_INFINITY } = options;
  const { files } = await listingOf(workspace, options);
  return { files: files.slice(0, limit), truncated: files.length > limit };
}

/** Like `listFiles` with no limit. Pass the result to a search, which then need not ask git again. */
export async function listingOf(workspace: Workspace, options: ListOptions): Promise<Listing> {
  const { directory = '.', includeIgnored, filter, signal } = options;
  const known = includeIgnored ? undefined : await askGit(workspace, directory, signal);
  const all = known?.files ?? (await walkFiles(workspace, directory, options));
  return { files: (filter ? all.filter(filter) : all).sort(), forced: known?.forced };
}

async function askGit(
  workspace: Workspace,
  directory: string,
  signal?: AbortSignal,
): Promise<Listing | undefined> {
  const place = await gitPlaceOf(workspace, directory, signal);
  const listing = place && (await gitFiles(workspace, place, { signal }));
  if (!listing) return undefined;
  const files = listing.files.map(fromRaw);
  return {
    files: place.cwd === '.' ? files : files.map((name) => posix.join(place.cwd, name)),
    forced: listing.forced,
  };
}

/** The files below a folder, found without git, and named as the folder is: from the root, or absolutely. */
export async function walkFiles(
  workspace: Workspace,
  directory: string,
  { includeIgnored, signal }: { includeIgnored?: boolean; signal?: AbortSignal },
): Promise<string[]> {
  const [top, start] = posix.isAbsolute(directory) ? [directory, '.'] : ['.', directory];
  const skip = includeIgnored ? ['.git'] : ['.git', ...GENERATED_FOLDERS];
  if (start.split('/').some((name) => skip.includes(name))) return [];
  const prefix = start === '.' ? '' : `${start}/`;
  let files = (await walk(workspace, directory, skip, signal))
    .filter((name) => !isInGitFolder(name))
    .map((name) => prefix + name);
  if (!includeIgnored) {
    const above = start === '.' ? [] : ['.', ...foldersAbove(start)];
    const isIgnored = await readIgnoreRules(workspace, top, [
      ...above.map((folder) => posix.join(folder, '.gitignore')),
      ...files.filter((path) => posix.basename(path) === '.gitignore'),
    ]);
    files = files.filter((path) => !isIgnored(path));
  }
  return top === '.' ? files : files.map((path) => posix.join(top, path));
}

async function walk(
  workspace: Workspace,
  directory: string,
  skip: readonly string[],
  signal: AbortSignal | undefined,
): Promise<string[]> {
  const tooMany = (): SandboxError =>
    new SandboxError(
      `${directory === '.' ? 'The workspace' : directory} holds over ${WALK_MAX_FILES} files. Give a folder inside it as path.`,
    );
  if (workspace.walk) {
    const names: string[] = [];
    for await (const name of workspace.walk(directory, { skip })) {
      signal?.throwIfAborted();
      if (names.push(name) > WALK_MAX_FILES) throw tooMany();
    }
    return names;
  }
  const find = findCommand('.', skip);
  // A folder that can't be read fails the command, and the rest is still right.
  const { stdout, stderr, truncated, exitCode } = await workspace.exec(find, { cwd: directory, signal });
  if (exitCode !== 0 && stdout === '')
    throw new SandboxError(`Could not list the files: ${stderr.slice(0, 300).trim()}`);
  const names = splitNames(stdout);
  if (truncated || names.length > WALK_MAX_FILES) throw tooMany();
  return names.map((name) => name.slice(2));
}
