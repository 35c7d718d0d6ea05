import { posix } from 'node:path';
import { readMany } from '../../files/read-file.ts';
import { decodeText } from '../../files/text.ts';
import { redactorOf, redactText } from '../../secrets/redactor.ts';
import type { Workspace } from '../../workspace.ts';
import { globMatcher } from '../listing/glob-matcher.ts';
import { fromRaw } from '../raw-names.ts';
import { cutRound, isLegacyText, lineFinder, lineText } from './line-text.ts';
import { anyOf, literalPattern, NOT_UTF8, parsePattern } from './pattern.ts';
import { engineOf } from './ripgrep.ts';
import type { SearchEngine, Sink } from './run-search.ts';
import { type SearchScope, scan } from './scan.ts';

const ENCODING_SAMPLE_BYTES = 256 * 1024;

export interface SearchOptions extends Omit<SearchScope, 'filter' | 'listing'> {
  /** A POSIX extended regular expression. */
  pattern: string;
  /** Matched against the path from the root or from `path`, and against the name if it has no slash. */
  glob?: string;
  ignoreCase?: boolean;
  context?: number;
  limit: number;
  /** Longer lines are cut round their match. */
  lineMaxChars?: number;
}

/** What `searchFiles` found. */
export interface SearchResult {
  /** Sorted by path and line. A truncated search gives the first that it found. */
  matches: SearchMatch[];
  truncated: boolean;
  engine: SearchEngine;
}

/** Searches the text files that `listFiles` gives, as they read with secrets redacted. */
export async function searchFiles(workspace: Workspace, options: SearchOptions): Promise<SearchResult> {
  const filter = await globFilter(options);
  const { legacyFiles, ...result } = await search(workspace, { ...options, filter }, new Map());
  if (legacyFiles.length === 0) return result;

  // One line is too little to name an encoding by, so these files are looked at and the matches read again.
  const samples = await readMany(workspace, legacyFiles, { maxBytes: ENCODING_SAMPLE_BYTES });
  const encodings = new Map(
    legacyFiles.map((path, index) => [path, decodeText(samples[index] ?? new Uint8Array())?.encoding]),
  );
  const found = new Set([...legacyFiles, ...result.matches.map(({ path }) => path)]);
  const { matches, truncated } = await search(
    workspace,
    { ...options, glob: undefined, filter: (path) => found.has(path) },
    encodings,
  );
  return { ...result, matches, truncated: truncated || result.truncated };
}

async function search(
  workspace: Workspace,
  options: SearchOptions & SearchScope,
  encodings: ReadonlyMap<string, string | undefined>,
): Promise<SearchResult & { legacyFiles: string[] }> {
  const { context = 0, lineMaxChars = Number.POSITIVE_INFINITY, mayRead } = options;
  const pattern = parsePattern(options.pattern, options.ignoreCase);
  const find = lineFinder(pattern);
  const engine = await engineOf(workspace);
  const redactor = redactorOf(workspace);
  // Every line with a secret is fetched and judged here, so that no pattern can tell what the secret is.
  const fragments = (redactor?.fragments ?? []).flatMap((fragment) => fragment.match(/[^\r\n]+/g) ?? []);
  // A letter beyond ASCII has other bytes in a legacy encoding, so such lines are fetched and judged here too.
  const legacy = /\P{ASCII}/u.test(options.pattern) ? [NOT_UTF8] : [];
  // The secrets come first: the fallback then never runs the pattern on one, where a time-out would be a hint.
  const query = { engine, context, pattern: anyOf([...fragments.map(literalPattern), ...legacy, pattern]) };

  const collector = collectMatches(options.limit, context);
  const legacyFiles = new Set<string>();
  let file = { raw: '', path: '', readable: false };
  await scan(workspace, query, options, (output) => {
    if (output.path !== file.raw) {
      const path = fromRaw(output.path);
      file = { raw: output.path, path, readable: mayRead?.(path) ?? true };
    }
    if (!file.readable) return true;
    const isLegacy = isLegacyText(output.text);
    if (isLegacy) legacyFiles.add(file.path);
    const encoding = encodings.get(file.path);
    const isFoundAs = (encoding?: string): boolean =>
      find(redactText(redactor, lineText(output.text, encoding))) !== undefined;
    // A file may be UTF-8 but for a stray byte. A line that matches as UTF-8 is then read so.
    const isUtf8Match =
      encoding && legacy.length > 0 && output.matches && (!isLegacy || (!isFoundAs(encoding) && isFoundAs()));
    const whole = lineText(output.text, isUtf8Match ? undefined : encoding);
    const text = redactText(redactor, whole);
    const unsure =
      output.matches &&
      (text !== whole ||
        fragments.some((fragment) => whole.includes(fragment)) ||
        (legacy.length > 0 && (isLegacy || whole.includes('\uFFFD'))));
    const found = unsure || (output.matches && text.length > lineMaxChars) ? find(text) : undefined;
    const matches = unsure ? found !== undefined : output.matches;
    return collector.add({
      path: file.path,
      line: output.line,
      text: cutRound(text, lineMaxChars, found),
      matches,
    });
  });
  const matches = collector.matches.sort((a, b) =>
    a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1,
  );
  return { matches, truncated: collector.truncated, engine, legacyFiles: [...legacyFiles] };
}

async function globFilter({ glob, path = '.' }: SearchOptions): Promise<SearchScope['filter']> {
  if (!glob) return undefined;
  const matches = await globMatcher(glob, { anyDepth: true });
  if (path === '.') return matches;
  return (file) => {
    const forms = [file, posix.relative(`/${path}`, `/${file}`)];
    return glob.startsWith('!') ? forms.every(matches) : forms.some(matches);
  };
}

/** One matching line. */
export interface SearchMatch {
  path: string;
  /** From 1. */
  line: number;
  text: string;
  /** With `context`: the lines just before and just after. */
  before?: string[];
  after?: string[];
}

export interface Collector {
  matches: SearchMatch[];
  truncated: boolean;
  add: Sink;
}

/** Gathers lines into matches with their context. An engine gives the lines of a file together, and in order. */
function collectMatches(limit: number, context: number): Collector {
  let recent: Parameters<Sink>[0][] = [];
  let open: SearchMatch[] = [];
  const collector: Collector = {
    matches: [],
    truncated: false,
    add(next) {
      const { path, line, text } = next;
      const isNear = (other: { path: string; line: number }): boolean =>
        other.path === path && other.line < line && line - other.line <= context;
      [recent, open] = [recent.filter(isNear), open.filter(isNear)];
      for (const match of open) match.after?.push(text);
      if (next.matches && collector.matches.length === limit) collector.truncated = true;
      else if (next.matches) {
        const match = {
          path,
          line,
          text,
          ...(context > 0 && { before: recent.map((one) => one.text), after: [] }),
        };
        collector.matches.push(match);
        open.push(match);
      }
      recent.push(next);
      return !collector.truncated || open.some((match) => line - match.line < context);
    },
  };
  return collector;
}
