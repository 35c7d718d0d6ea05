import { posix } from 'node:path';
import type { Workspace } from '../../workspace.ts';
import { type Listing, listFiles } from '../listing/list-files.ts';
import { fromRaw, namesInput, toRaw } from '../raw-names.ts';
import { searchWithoutRipgrep } from './fallback.ts';
import { anyOf, literalPattern } from './pattern.ts';
import { engineOf, ripgrepCommand, ripgrepCommandForNames, runRipgrep } from './ripgrep.ts';
import { missedByWalk, walkFlags } from './ripgrep-walk.ts';
import type { Query, Sink } from './run-search.ts';

/** A search that reaches its limit early never needs to ask git. */
const ASK_GIT_AFTER_MS = 25;

export interface SearchScope {
  /** A real path in normal form, of a file or a folder. The root by default. */
  path?: string;
  includeIgnored?: boolean;
  /** Narrows the files. */
  filter?: (path: string) => boolean;
  /** A file that this refuses leaves no trace in the result. */
  mayRead?: (path: string) => boolean;
  /** A glob that all files passing `filter` match, at some depth. It spares the search of others. */
  glob?: string;
  /** The listing of this scope, from a caller that makes it anyway. It spares asking git twice. */
  listing?: Promise<Listing>;
  signal?: AbortSignal;
}

/** Feeds the sink with the matching lines, and their context, of the files that `listFiles` would give. */
export async function scan(
  workspace: Workspace,
  query: Query,
  scope: SearchScope,
  sink: Sink,
): Promise<void> {
  const { path = '.', includeIgnored, filter, mayRead, listing, signal } = scope;
  const { engine } = query;
  const searchNames = async (names: string[], cwd?: string, into = sink): Promise<void> => {
    if (names.length === 0) return;
    if (engine === 'grep') return searchWithoutRipgrep(workspace, query, { names, cwd, signal }, into);
    const stdin = namesInput(names.map((name) => `./${name}`));
    await runRipgrep(workspace, { argv: ripgrepCommandForNames(workspace, query), stdin, cwd, signal }, into);
  };

  const isFolder = path === '.' || (await workspace.stat(path))?.type === 'directory';
  // Where ripgrep's own walk finds the same files, it need not wait for a listing.
  const mayWalk = engine === 'ripgrep' && isFolder && (!filter || scope.glob);
  const flags = mayWalk ? await walkFlags(workspace, scope) : undefined;
  if (flags) {
    const argv = [...ripgrepCommand(workspace, query), ...flags, './'];
    let missed: Promise<string[]> | undefined;
    const findMissed = (): Promise<string[]> => {
      missed ??= includeIgnored ? Promise.resolve([]) : missedByWalk(workspace, scope);
      return missed;
    };
    const timer = setTimeout(() => findMissed().catch(() => {}), ASK_GIT_AFTER_MS);
    const seen = new Set<string>();
    const inScope = (name: string): boolean =>
      (path === '.' || name.startsWith(`${path}/`)) && (filter?.(fromRaw(name)) ?? true);
    const noting: Sink = (line) => !inScope(line.path) || (seen.add(line.path) && sink(line));
    const wantsMore = await runRipgrep(workspace, { argv, signal }, noting).finally(() =>
      clearTimeout(timer),
    );
    return wantsMore
      ? searchNames((await findMissed()).filter((name) => inScope(name) && !seen.has(name)))
      : undefined;
  }

  const listed = isFolder
    ? (await (listing ?? listFiles(workspace, { directory: path, includeIgnored, filter, signal }))).files
    : [path];
  // In the fallback, a time-out would tell something of a file that may not be read.
  const files = engine === 'grep' && mayRead ? listed.filter((file) => mayRead(file)) : listed;
  if (!posix.isAbsolute(path)) return searchNames(files.map(toRaw));
  // Both engines take names relative to the folder that they run in.
  const cwd = isFolder ? path : posix.dirname(path);
  const names = files.map((file) => toRaw(posix.relative(cwd, file)));
  return searchNames(names, cwd, (line) => sink({ ...line, path: posix.join(toRaw(cwd), line.path) }));
}

/** The pattern is one argument, and Linux takes 128 KiB in one. */
const WORDS_AT_ONCE = 300;

/** The sorted paths of the text files that hold any of the words, also inside a longer word. */
export async function filesContaining(
  workspace: Workspace,
  words: readonly string[],
  scope: SearchScope = {},
): Promise<string[]> {
  const engine = await engineOf(workspace);
  const left = [...new Set(words)];
  const paths = new Set<string>();
  while (left.length > 0) {
    const pattern = anyOf(left.splice(0, WORDS_AT_ONCE).map(literalPattern));
    await scan(workspace, { engine, pattern, context: 0 }, scope, ({ path }) => !!paths.add(path));
  }
  return [...paths].map(fromRaw).sort();
}
