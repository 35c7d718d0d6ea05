import { SandboxError } from '@kerf/schema';
import { readMany } from '../../files/read-file.ts';
import { asBuffer } from '../../secrets/redact-bytes.ts';
import type { Workspace } from '../../workspace.ts';
import { fromRaw, namesInput } from '../raw-names.ts';
import { runInTime } from '../run-in-time.ts';
import { isLegacyText, lineText } from './line-text.ts';
import {
  LINE_MAX_BYTES,
  type OutputLine,
  type Query,
  REGULAR_FILES,
  runSearch,
  SEARCH_TIMEOUT_MS,
  type Sink,
  searchTimedOut,
} from './run-search.ts';

const FILES_AT_ONCE = 1000;
/** Smaller files are fetched in bulk. Each larger one is streamed. */
const BULK_MAX_BYTES = 128 * 1024;
const BINARY_SAMPLE_BYTES = 8000;
const MATCH_TIME_LIMIT_MS = 5000;

// BusyBox's grep can't end a name with a NUL, so each name is looked up in what it printed.
const WITH_KEYWORD = `found=$(grep -l -i -E -e "$0" -- "$@"); [ $? -le 1 ] || exit
for f; do case $found in *"$f"*) printf '%s\\0' "$f" ;; esac; done`;

interface Files {
  /** Raw names. */
  names: readonly string[];
  cwd?: string;
  signal?: AbortSignal;
}

/** Searches without ripgrep: the files that may match are fetched, and matched in this process. */
export async function searchWithoutRipgrep(
  workspace: Workspace,
  query: Query,
  { names, cwd, signal }: Files,
  sink: Sink,
): Promise<void> {
  const deadline = Date.now() + SEARCH_TIMEOUT_MS;
  for (let start = 0; start < names.length; start += FILES_AT_ONCE) {
    const batch = names.slice(start, start + FILES_AT_ONCE);
    const files = await candidates(workspace, query, { names: batch, cwd, signal });
    const paths = files.map((name) => `${cwd ?? '.'}/${fromRaw(name)}`);
    const contents = await readMany(workspace, paths, { maxBytes: BULK_MAX_BYTES });
    for (const [index, name] of files.entries()) {
      signal?.throwIfAborted();
      if (Date.now() > deadline) throw searchTimedOut();
      const bytes = contents[index];
      if (bytes?.subarray(0, BINARY_SAMPLE_BYTES).includes(0)) continue;
      const match = fileMatcher(name, query, sink);
      let wantsMore = true;
      if (bytes && bytes.length < BULK_MAX_BYTES) wantsMore = match(asBuffer(bytes).toString('latin1'));
      // Only a command can open a file whose name is not UTF-8.
      else if (bytes || isLegacyText(name)) {
        const command = { argv: ['xargs', '-0', 'cat'], stdin: namesInput([`./${name}`]), cwd, signal };
        wantsMore = await runSearch(workspace, command, match);
      }
      if (!wantsMore || !match()) return;
    }
  }
}

/** The regular files that hold one of the pattern's keywords. */
async function candidates(
  workspace: Workspace,
  { pattern: { keywords } }: Query,
  { names, cwd, signal }: Files,
): Promise<string[]> {
  // A simulated shell has no tools to rely on.
  if (workspace.liveInput === false) {
    const stats = await Promise.all(
      names.map((name) => workspace.stat(`${cwd ?? '.'}/${fromRaw(name)}`, { followLinks: false })),
    );
    return names.filter((_, index) => stats[index]?.type === 'file');
  }
  const narrow = keywords.includes('') ? '' : '| xargs -0 -r -n 250 sh -c "$1" "$2"';
  const argv = ['sh', '-c', `${REGULAR_FILES} ${narrow}`, 'sh', WITH_KEYWORD, keywords.join('|')];
  const stdin = namesInput(names.map((name) => `./${name}`));
  const chunks: string[] = [];
  await runSearch(workspace, { argv, stdin, cwd, signal }, (chunk) => chunks.push(chunk) > 0);
  return chunks.join('').match(/(?<=(?:^|\0)\.\/)[^\0]+/g) ?? [];
}

/** Takes one file's raw text in chunks, then nothing at its end. Says whether the sink wants more. */
function fileMatcher(path: string, query: Query, sink: Sink): (chunk?: string) => boolean {
  const { context } = query;
  const before: OutputLine[] = [];
  let pending = '';
  let line = 0;
  let lastMatch = Number.NEGATIVE_INFINITY;
  return (chunk = pending && '\n') => {
    const texts = chunk.split('\n');
    texts[0] = pending.length < LINE_MAX_BYTES ? pending + texts[0] : pending;
    pending = texts.pop() ?? '';
    const matched = matchLines(query, texts);
    return texts.every((text, index) => {
      const next = { path, line: ++line, text, matches: matched[index] === true };
      if (next.matches) lastMatch = line;
      before.push(next);
      if (line - lastMatch <= context) return before.splice(0).every(sink);
      if (before.length > context) before.shift();
      return true;
    });
  };
}

function matchLines({ pattern: { keywords, expressions } }: Query, lines: readonly string[]): boolean[] {
  if (lines.length === 0) return [];
  // This spares most long lines a slow match, as of `.*word`.
  const keyword = new RegExp(keywords.join('|'), 'i');
  const matches = (raw: string): boolean =>
    keyword.test(raw) && expressions.some((expression) => expression.test(lineText(raw)));
  try {
    return runInTime(MATCH_TIME_LIMIT_MS, () => lines.map(matches));
  } catch (cause) {
    throw new SandboxError('The pattern takes too long to match. Simplify it.', { cause });
  }
}
