import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import {
  decodeText,
  GENERATED_FOLDERS,
  isWithin,
  type Listing,
  listFiles,
  readMany,
} from '@kerf/sandbox/files';
import { lsFiles } from '@kerf/sandbox/git';
import { once } from '../memoize.ts';
import { isCode } from './languages.ts';
import { largeIndexOf } from './large-index.ts';

const IGNORE_FILE_MAX_BYTES = 1024 * 1024;
/** A set of all the names pays for itself only after this many questions. */
const MAX_SEARCHES = 2000;
const GENERATED = new RegExp(`(?:^|/)(?:${GENERATED_FOLDERS.join('|').replaceAll('.', '\\.')})/`);
/** Kerf itself, copied into a project. It holds nearly every name, and would put each rename in doubt. */
const SINGLE_FILE = /(^|\/)kerf\.mjs$/;

/** The names of a project's files. */
export interface Tree {
  /** Sorted. */
  files: string[];
  /** Those that only `.kerfignore` brings in, which a search passes over. */
  unignored: string[];
  has(path: string): boolean;
  filesIn(folder: string): string[];
  /** The file of this name that stands beside `path`, or else in the nearest folder above. */
  nearest(path: string, name: string): string | undefined;
  /** By the name without its extensions. */
  withStem(stem: string): string[];
}

export function stemOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const dot = name.indexOf('.', 1);
  return dot < 0 ? name : name.slice(0, dot);
}

/** `isWithin` for paths from the root, which is `.`. */
export function isBelow(folder: string, path: string): boolean {
  return folder === '.' || isWithin(folder, path);
}

/** From a file's own folder up to the root, `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}

export async function readTree(
  workspace: Workspace,
  listing: Promise<Listing>,
  signal?: AbortSignal,
): Promise<Tree> {
  const index = largeIndexOf(workspace);
  const tracked = once(async () => {
    const large = await index;
    if (large?.names) return large.names;
    const { exitCode, stdout } = await lsFiles(workspace, ['--cached'], { signal });
    if (large && exitCode === 0) large.names = stdout;
    return stdout;
  });
  // A large repository is all but sure to need these, and git can give them while it walks the folder.
  const [{ files }] = await Promise.all([listing, index.then((large) => large && tracked())]);
  return filteredTree(workspace, await withoutGenerated(files, tracked), signal);
}

/** The tree of these sorted files, as `.kerfignore` has it. */
export async function filteredTree(
  workspace: Workspace,
  listed: string[],
  signal?: AbortSignal,
): Promise<Tree> {
  const [rules] = await readMany(workspace, ['.kerfignore'], { maxBytes: IGNORE_FILE_MAX_BYTES });
  let files = listed.filter((path) => !SINGLE_FILE.test(path));
  let unignored: string[] = [];
  const lines =
    rules &&
    decodeText(rules)
      ?.text.split(/\r\n?|\n/)
      .map((line) => line.trimStart());
  if (lines) {
    const { default: ignore } = await import('ignore');
    const matcher = (patterns: string[]): ((path: string) => boolean) => {
      const compiled = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
      return (path) => compiled.ignores(path);
    };
    const wanted = lines.filter((line) => line.startsWith('!')).map((line) => line.slice(1));
    if (wanted.length > 0) {
      const [known, isWanted] = [new Set(files), matcher(wanted)];
      const filter = (path: string): boolean => !known.has(path) && isWanted(path);
      unignored = (await listFiles(workspace, { includeIgnored: true, filter, signal })).files;
    }
    const isIgnored = matcher(lines);
    unignored = unignored.filter((path) => !isIgnored(path));
    files = [...files.filter((path) => !isIgnored(path)), ...unignored].sort();
  }
  return treeOf(files, unignored);
}

export function treeOf(files: string[], unignored: string[]): Tree {
  const all = once(() => new Set(files));
  let searches = 0;
  const has = (path: string): boolean =>
    searches++ < MAX_SEARCHES ? sortedHas(files, path) : all().has(path);
  const byFolder = once(() => Map.groupBy(files, (path) => posix.dirname(path)));
  const byStem = once(() => Map.groupBy(files, stemOf));
  return {
    files,
    unignored,
    has,
    nearest: (path, name) =>
      foldersAbove(path)
        .map((folder) => posix.join(folder, name))
        .find(has),
    filesIn: (folder) => byFolder().get(folder) ?? [],
    withStem: (stem) => byStem().get(stem) ?? [],
  };
}

function sortedHas(sorted: readonly string[], item: string): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as string) < item) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === item;
}

/** A folder with a name such as `build` is left out, unless git tracks code in it. */
async function withoutGenerated(files: string[], listTracked: () => Promise<string>): Promise<string[]> {
  const suspects = files.filter((path) => GENERATED.test(path));
  if (suspects.length === 0) return files;
  const names = await listTracked();
  if (holdsInOrder(names, suspects)) return files;
  const tracked = new Set(names.split('\0'));
  const sourceFolders = new Set<string>();
  for (const path of tracked)
    if (GENERATED.test(path) && isCode(path)) sourceFolders.add(posix.dirname(path));
  const isSource = (path: string): boolean =>
    foldersAbove(path).some(
      (folder) => sourceFolders.has(folder) && !GENERATED.test(path.slice(folder.length + 1)),
    );
  return files.filter((path) => !GENERATED.test(path) || tracked.has(path) || isSource(path));
}

/** Whether all the paths are among names that each end in a NUL, in the same order. It is far quicker than a set. */
function holdsInOrder(names: string, paths: readonly string[]): boolean {
  let found = 0;
  for (
    let start = 0, end = names.indexOf('\0');
    end >= 0;
    start = end + 1, end = names.indexOf('\0', start)
  ) {
    if (end - start === paths[found]?.length && names.slice(start, end) === paths[found]) found++;
  }
  return found === paths.length;
}
