import { posix } from 'node:path';
import type { GitListing } from '../repository/listing/git-files.ts';

/** Past this many, one listing of the whole folder is quicker than one for each. */
const MAX_PARTS = 2;

/** Lists the whole folder, or only what lies at or below one entry of its root. */
export type ListFiles = (entry?: string) => Promise<GitListing>;

/** Which files git shows and which it ignores, by raw name. */
interface Visibility {
  files: Set<string>;
  ignored: Set<string>;
  /** Whether any of `files` lies below this folder. */
  holdsFiles(folder: string): boolean;
}

interface Visibilities {
  /** Covers at least this name and all below it. */
  of(name: string): Promise<Visibility>;
  ofAll(): Promise<Visibility>;
  /** Whether `of` would answer without asking git. */
  isKnown(name: string): boolean;
}

/** Asks git about as little as it can: most commands make one new folder, and a large tree takes seconds to list. */
export function openVisibility(list: ListFiles): Visibilities {
  const parts = new Map<string, Promise<Visibility>>();
  let whole: Promise<Visibility> | undefined;
  const ofAll = (): Promise<Visibility> => (whole ??= list().then(visibilityOf));
  const entryOf = (name: string): string => name.split('/', 1)[0] as string;
  return {
    ofAll,
    of(name) {
      if (whole) return whole;
      const entry = entryOf(name);
      // An argument can't hold every raw name.
      if (!parts.has(entry) && parts.size < MAX_PARTS && !/[\x80-\xff]/.test(entry))
        parts.set(entry, list(entry).then(visibilityOf));
      return parts.get(entry) ?? ofAll();
    },
    isKnown: (name) => whole !== undefined || parts.has(entryOf(name)),
  };
}

function visibilityOf({ files, ignored }: GitListing): Visibility {
  let holders: Set<string> | undefined;
  return {
    files: new Set(files),
    ignored: new Set(ignored),
    holdsFiles(folder) {
      holders ??= foldersHolding(files);
      return holders.has(folder);
    },
  };
}

function foldersHolding(files: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const file of files) {
    for (let above = posix.dirname(file); !folders.has(above); above = posix.dirname(above))
      folders.add(above);
  }
  return folders;
}
