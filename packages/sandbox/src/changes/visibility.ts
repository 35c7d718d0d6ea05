import { posix } from 'node:path';
import type { GitListing, IgnoredListing } from '../repository/listing/git-files.ts';

/** Past this many, one listing of the whole folder is quicker than one for each. */
const MAX_PARTS = 2;

export interface Lister {
  /** Lists the whole folder, or only what lies at or below one entry of its root. */
  files(entry?: string): Promise<GitListing>;
  /** Takes half the time, but knows nothing of nested repositories. */
  ignored(): Promise<IgnoredListing>;
}

/** Which files git shows and which it ignores, by raw name. */
interface Visibility {
  shows(file: string, isInIgnoredFolder: boolean): boolean;
  ignoresFolder(folder: string): boolean;
  /** Whether git shows any file below this ignored folder. */
  holdsFiles(folder: string): boolean;
}

interface Visibilities {
  /** Covers at least this name and all below it. */
  of(name: string): Promise<Visibility>;
  /** What `of` gives, if git need not be asked for it. */
  known(name: string): Visibility | undefined;
  /** Asks about the whole folder, for a scan that has yet to see any of it. */
  survey(): Promise<void>;
  /** Call it with each folder, unless it lies in an ignored one, before anything in it is asked about. */
  enter(folder: string): Promise<void> | undefined;
}

/** Asks git about as little as it can: most commands make one new folder, and a large tree takes seconds to list. */
export function openVisibility(list: Lister, isRepository: (folder: string) => boolean): Visibilities {
  const parts = new Map<string, Visibility>();
  let whole: Visibility | undefined;
  /** It stands for the whole until a nested repository is met. */
  let outer: Visibility | undefined;
  const ofAll = async (): Promise<Visibility> => (whole ??= listedVisibility(await list.files()));
  const entryOf = (name: string): string => name.split('/', 1)[0] as string;
  const known: Visibilities['known'] = (name) => whole ?? outer ?? parts.get(entryOf(name));
  return {
    known,
    async of(name) {
      const entry = entryOf(name);
      // An argument can't hold every raw name.
      if (!known(name) && parts.size < MAX_PARTS && !/[\x80-\xff]/.test(entry))
        parts.set(entry, listedVisibility(await list.files(entry)));
      return known(name) ?? ofAll();
    },
    async survey() {
      outer = inferredVisibility(await list.ignored());
    },
    enter: (folder) => (outer && !whole && isRepository(folder) ? ofAll().then(() => {}) : undefined),
  };
}

function listedVisibility({ files, ignored }: GitListing): Visibility {
  const [shown, hidden] = [new Set(files), new Set(ignored)];
  let holders: Set<string> | undefined;
  return {
    shows: (file) => shown.has(file),
    ignoresFolder: (folder) => hidden.has(`${folder}/`),
    holdsFiles(folder) {
      holders ??= foldersHolding(files);
      return holders.has(folder);
    },
  };
}

/** Git shows all that it does not ignore, and what it tracks. */
function inferredVisibility({ forced, ignored }: IgnoredListing): Visibility {
  const [tracked, hidden] = [listedVisibility({ files: forced, ignored }), new Set(ignored)];
  return {
    ...tracked,
    shows: (file, isInIgnoredFolder) => !(isInIgnoredFolder || hidden.has(file)) || tracked.shows(file, true),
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
