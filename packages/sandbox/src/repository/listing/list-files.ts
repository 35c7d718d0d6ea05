import { posix } from 'node:path';
import type { Workspace } from '../../workspace.ts';
import { fromRaw } from '../raw-names.ts';
import { gitFiles, gitPlaceOf } from './git-files.ts';
import { walkFiles } from './walk-files.ts';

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
