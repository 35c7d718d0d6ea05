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

export interface FileList {
  /** Sorted, and named as `directory` is. Links are listed and never entered. */
  files: string[];
  truncated: boolean;
}

/** Tracked, untracked and hidden files, without what git would ignore, and never anything of `.git`. */
export async function listFiles(workspace: Workspace, options: ListOptions = {}): Promise<FileList> {
  const { directory = '.', includeIgnored, filter, limit = Number.POSITIVE_INFINITY, signal } = options;
  const known = includeIgnored ? undefined : await askGit(workspace, directory, signal);
  const all = known ?? (await walkFiles(workspace, directory, options));
  const files = (filter ? all.filter(filter) : all).sort();
  return { files: files.slice(0, limit), truncated: files.length > limit };
}

async function askGit(
  workspace: Workspace,
  directory: string,
  signal?: AbortSignal,
): Promise<string[] | undefined> {
  const place = await gitPlaceOf(workspace, directory, signal);
  if (!place) return undefined;
  const files = (await gitFiles(workspace, place, { signal }))?.files.map(fromRaw);
  return place.cwd === '.' ? files : files?.map((name) => posix.join(place.cwd, name));
}
