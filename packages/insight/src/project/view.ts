import type { Workspace } from '@kerf/sandbox';
import { filesContaining, listingOf } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import { LRUCache } from 'lru-cache';
import { type BulkReader, inBatches, openBulkReader, type Source } from '../files/disk.ts';
import { type Family, familyOf, isCode } from '../files/languages.ts';
import { readTree, type Tree, treeOf } from '../files/tree.ts';
import type { Stored } from '../graph/stored.ts';
import { memoize, once } from '../memoize.ts';
import type { Files, ResolveImport } from '../modules/module-system.ts';
import { importResolver } from '../modules/resolve-import.ts';
import { parseUnit } from '../syntax/parse-unit.ts';
import type { ImportScan, Unit } from '../syntax/unit.ts';
import { wordPattern } from '../word-pattern.ts';
import type { ImportEdge } from './answers.ts';
import type { CompilerFor } from './compiler.ts';
import type { AskOptions } from './project.ts';

/** Parsed, this much takes most of a gigabyte. */
const MAX_MENTIONING_CHARS = 16_000_000;
/** A unit takes about 25 bytes for each character of its text. */
const MAX_CHARS = 4_000_000;

/** The caches that last from one query to the next. */
export interface ProjectCaches {
  workspace: Workspace;
  maxFileBytes: number;
  compilerFor?: CompilerFor;
  units: UnitCache;
  /** By path. */
  scans: Stored<{ stamp: string; scan: ImportScan }>;
  /** The last import graph, by the state of the files that it was made from. */
  graphs: Stored<[string, ImportEdge[]][]>;
}

interface Look {
  memory: ProjectCaches;
  options: AskOptions;
  disk: BulkReader;
  tree(): Promise<Tree>;
  files(): Promise<Files>;
  resolve: ResolveImport;
  /** The files that hold any of the words. */
  search(words: readonly string[]): Promise<string[]>;
}

/** The project as one query sees it: each file is listed, read and parsed at most once, and only if needed. */
export interface View extends Look {
  sources(paths: readonly string[]): Promise<Source[]>;
  /** `undefined` for a file that is missing, too large or in no parsed language. */
  unit(path: string): Promise<Unit | undefined>;
  mentioning(word: string): Promise<Source[]>;
  /** `mentioning`, with one search for all of these words. */
  mentioningAmong(words: readonly string[]): View['mentioning'];
  /** A view of the same files with these texts replaced. It shares none of this view's cached reads. */
  fork(texts?: ReadonlyMap<string, string>, resolve?: ResolveImport): View;
}

/**
 * A `thorough` view reads the code for a word as well, as a search may pass over a file for its encoding. A `removed`
 * file is still listed, so that imports of it resolve.
 */
export function openView(
  memory: ProjectCaches,
  options: AskOptions = {},
  { thorough = false, removed = '' } = {},
): View {
  const { workspace, maxFileBytes } = memory;
  const { signal } = options;
  signal?.throwIfAborted();
  const disk = openBulkReader(workspace, maxFileBytes, signal);
  const listing = once(() => listingOf(workspace, { signal }));
  const tree = once(async () => {
    const found = await readTree(workspace, listing(), signal);
    return removed && !found.has(removed) ? treeOf([...found.files, removed].sort(), found.unignored) : found;
  });
  const files = once(async (): Promise<Files> => {
    const textOf = memoize(async (path: string) => (await disk.read([path]))[0]?.text);
    return { tree: await tree(), textOf };
  });
  const resolver = once(async () => importResolver(await files()));
  const searchFor = memoize(async (lines: string): Promise<string[]> => {
    const words = lines.split('\n');
    const [{ files: all, has, unignored }, found] = await Promise.all([
      tree(),
      filesContaining(workspace, words, { listing: listing(), signal }),
    ]);
    const paths = new Set(found.filter(has));
    const unsearched = (thorough ? all.filter(isCode) : unignored).filter((path) => !paths.has(path));
    for await (const batch of inBatches(unsearched, options)) {
      for (const source of await disk.read(batch)) {
        if (source && words.some((word) => source.text.includes(word))) paths.add(source.path);
      }
    }
    return [...paths].sort();
  });
  const resolve: ResolveImport = async (...request) => (await resolver())(...request);
  const search = async (words: readonly string[]): Promise<string[]> =>
    words.length > 0 ? searchFor(words.join('\n')) : [];
  return createView({ memory, options, disk, tree, files, resolve, search }, new Map());
}

function createView(look: Look, texts: ReadonlyMap<string, string>): View {
  const read = new Map<string, Source | undefined>([...texts].map(([path, text]) => [path, { path, text }]));
  async function sources(paths: readonly string[]): Promise<Source[]> {
    const unread = paths.filter((path) => !read.has(path));
    for await (const batch of inBatches(unread, { signal: look.options.signal })) {
      for (const [index, source] of (await look.disk.read(batch)).entries())
        read.set(batch[index] as string, source);
    }
    return paths.flatMap((path) => read.get(path) ?? []);
  }
  async function holdersOf(word: string, searched: readonly string[]): Promise<Source[]> {
    const paths = [...new Set([...(await look.search(searched)), ...texts.keys()])].sort();
    const [found, whole] = [[] as Source[], wordPattern(word)];
    let chars = 0;
    for await (const batch of inBatches(paths, { signal: look.options.signal })) {
      for (const source of await sources(batch)) {
        if (holds(source, whole)) found.push(source);
        else if (!texts.has(source.path)) read.delete(source.path);
        if (found.at(-1) === source && isCode(source.path)) chars += source.text.length;
      }
      if (chars > MAX_MENTIONING_CHARS)
        throw new ValidationError(
          `${word} stands in more than ${MAX_MENTIONING_CHARS / 1e6} MB of code, which is too much to parse at once. Work in a folder further down, or leave some out in .kerfignore.`,
        );
    }
    return found;
  }
  const mentioningAmong: View['mentioningAmong'] = (words) =>
    memoize((word) => holdersOf(word, words.includes(word) ? words : [word]));
  return {
    ...look,
    sources,
    unit: memoize(async (path: string) => {
      look.options.signal?.throwIfAborted();
      const family = familyOf(path);
      const [source] = family ? await sources([path]) : [];
      return family && source && !source.obstacle ? look.memory.units(path, source.text, family) : undefined;
    }),
    mentioning: mentioningAmong([]),
    mentioningAmong,
    fork: (others = new Map(), resolve = look.resolve) => createView({ ...look, resolve }, others),
  };
}

/** A letter beside a word makes it another word, except in the name of a Go example. */
function holds({ path, text, obstacle }: Source, word: RegExp): boolean {
  const hasExamples = path.endsWith('_test.go') && text.includes('func Example');
  return obstacle === 'too large' || hasExamples || text.search(word) >= 0;
}

export type UnitCache = (path: string, text: string, family: Family) => Promise<Unit>;

/** Keeps the files that were parsed last. Each is reused only for the very same text. */
export function unitCache(): UnitCache {
  const units = new LRUCache<string, Unit>({
    maxSize: MAX_CHARS,
    sizeCalculation: ({ text }) => text.length + 1,
  });
  return async (path, text, family) => {
    const known = units.get(path);
    const unit = known?.text === text ? known : await parseUnit(path, text, family);
    units.set(path, unit);
    return unit;
  };
}
