import type { Workspace } from '@kerf/sandbox';
import { listFiles } from '@kerf/sandbox/files';
import fuzzysort from 'fuzzysort';

/** An older listing still answers at once, while a new one is made for the next key. */
const FRESH_MS = 3000;
/** Past this, a listing is too old to show, and is dropped. */
const KEPT_MS = 60_000;
/** Ranking costs far more than matching, so only this many of the matches are ranked. */
const RANKED_MAX = 1000;

interface Listing {
  /** Shortest first. */
  paths: string[];
  /** The same paths in lower case. */
  folded: string[];
}

/** Returns a fuzzy search over each folder's files that is quick enough to run at every key. */
export function fileFinder(
  open: (directory: string) => Promise<Workspace>,
): (directory: string, query: string, limit: number) => Promise<string[]> {
  const listings = new Map<string, { listing: Promise<Listing>; staleAt: number; expiry: NodeJS.Timeout }>();

  function refresh(directory: string): Promise<Listing> {
    const old = listings.get(directory);
    const listing = list(directory);
    clearTimeout(old?.expiry);
    const expiry = setTimeout(() => {
      listings.delete(directory);
      fuzzysort.cleanup();
    }, KEPT_MS).unref();
    const entry = { listing: old?.listing ?? listing, staleAt: Number.POSITIVE_INFINITY, expiry };
    listings.set(directory, entry);
    listing.then(
      () => Object.assign(entry, { listing, staleAt: Date.now() + FRESH_MS }),
      () => listings.delete(directory),
    );
    return entry.listing;
  }

  async function list(directory: string): Promise<Listing> {
    await using workspace = await open(directory);
    const paths = (await listFiles(workspace)).files.sort((a, b) => a.length - b.length);
    return { paths, folded: paths.map(fold) };
  }

  return async (directory, query, limit) => {
    const known = listings.get(directory);
    return search(
      await (known && known.staleAt > Date.now() ? known.listing : refresh(directory)),
      query,
      limit,
    );
  };
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

function search({ paths, folded }: Listing, query: string, limit: number): string[] {
  const wanted = fold(query);
  if (wanted === '') return paths.slice(0, limit);
  const [inName, inPath, scattered]: [string[], string[], string[]] = [[], [], []];
  for (let index = 0; index < paths.length && inName.length < RANKED_MAX; index++) {
    const path = folded[index] as string;
    const at = path.lastIndexOf(wanted);
    const tier = at < 0 ? scattered : path.includes('/', at + wanted.length) ? inPath : inName;
    if (tier.length < RANKED_MAX && (at >= 0 || hasInOrder(path, wanted))) tier.push(paths[index] as string);
  }
  const candidates = [...inName, ...inPath, ...scattered].slice(0, RANKED_MAX);
  return fuzzysort.go(query, candidates, { limit, threshold: 0 }).map(({ target }) => target);
}

function hasInOrder(text: string, letters: string): boolean {
  let at = -1;
  for (const letter of letters) {
    at = text.indexOf(letter, at + 1);
    if (at < 0) return false;
  }
  return true;
}
