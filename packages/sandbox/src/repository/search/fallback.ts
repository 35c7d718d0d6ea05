import { KerfError, SandboxError } from '@kerf/schema';
import { readMany } from '../../files/read-file.ts';
import { asBuffer } from '../../secrets/redactor.ts';
import type { Workspace } from '../../workspace.ts';
import { fromRaw, namesInput, toRaw } from '../raw-names.ts';
import { runWithTimeout } from '../run-with-timeout.ts';
import { lineText } from './line-text.ts';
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
/** Each timed run starts a thread, which costs more than matching a file. */
const FILES_TIMED_AT_ONCE = 32;
const BINARY_SAMPLE_BYTES = 8000;
const MATCH_TIME_LIMIT_MS = 5000;

// BusyBox's grep can't end a name with a NUL, so each name is looked up in what it printed. A keyword has other
// bytes in UTF-16, so a byte order mark counts as one.
const WITH_KEYWORD = `found=$(grep -l -i -E -e "$0|$(printf '^\\377\\376|^\\376\\377')" -- "$@"); [ $? -le 1 ] || exit
for f; do case $found in *"$f"*) printf '%s\\0' "$f" ;; esac; done`;

/** Takes one file's raw text in chunks, then nothing at its end. Says whether the sink wants more. */
type FileMatcher = (chunk?: string) => boolean;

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
    const texts = files.flatMap((name, index) => {
      const bytes = contents[index];
      return !bytes || isBinary(bytes) ? [] : { name, bytes };
    });

    const small = texts.filter(({ bytes }) => bytes.length < BULK_MAX_BYTES);
    while (small.length > 0) {
      const group = small.splice(0, FILES_TIMED_AT_ONCE);
      const wantsMore = inTime(() =>
        group.every(({ name, bytes }) => {
          const match = decoding(bytes, fileMatcher(name, query, sink));
          return match(asBuffer(bytes).toString('latin1')) && match();
        }),
      );
      if (!wantsMore) return;
    }
    for (const { name, bytes } of texts.filter(({ bytes }) => bytes.length >= BULK_MAX_BYTES)) {
      const match = decoding(bytes, fileMatcher(name, query, sink));
      const command = { argv: ['cat', `./${fromRaw(name)}`], cwd, signal };
      if (!(await runSearch(workspace, command, (chunk) => inTime(() => match(chunk))))) return;
      if (!inTime(match)) return;
    }
  }

  function inTime(match: () => boolean): boolean {
    signal?.throwIfAborted();
    if (Date.now() > deadline) throw searchTimedOut();
    try {
      return runWithTimeout(MATCH_TIME_LIMIT_MS, match);
    } catch (cause) {
      if (cause instanceof KerfError) throw cause;
      throw new SandboxError('The pattern takes too long to match. Simplify it.', { cause });
    }
  }
}

/** As in ripgrep, only a byte order mark makes a file UTF-16. */
function utf16Of([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

function isBinary(bytes: Uint8Array): boolean {
  const [sample, encoding] = [bytes.subarray(0, BINARY_SAMPLE_BYTES), utf16Of(bytes)];
  return encoding ? new TextDecoder(encoding).decode(sample).includes('\0') : sample.includes(0);
}

/** Turns the chunks of a file that begins with `start` into UTF-8 for `match`, if it is in UTF-16. */
function decoding(start: Uint8Array, match: FileMatcher): FileMatcher {
  const encoding = utf16Of(start);
  if (!encoding) return match;
  const decoder = new TextDecoder(encoding);
  return (chunk) =>
    chunk === undefined
      ? match(toRaw(decoder.decode())) && match()
      : match(toRaw(decoder.decode(Buffer.from(chunk, 'latin1'), { stream: true })));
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

function fileMatcher(path: string, { pattern, context }: Query, sink: Sink): FileMatcher {
  // This spares most long lines a slow match, as of `.*word`.
  const keyword = new RegExp(pattern.keywords.join('|'), 'i');
  const before: OutputLine[] = [];
  let pending = '';
  let line = 0;
  let lastMatch = Number.NEGATIVE_INFINITY;
  return (chunk = pending && '\n') => {
    const texts = chunk.split('\n');
    texts[0] = pending.length < LINE_MAX_BYTES ? pending + texts[0] : pending;
    pending = texts.pop() ?? '';
    return texts.every((text) => {
      const matches = keyword.test(text) && pattern.expressions.some((one) => one.test(lineText(text)));
      before.push({ path, line: ++line, text, matches });
      if (matches) lastMatch = line;
      if (line - lastMatch <= context) return before.splice(0).every(sink);
      if (before.length > context) before.shift();
      return true;
    });
  };
}
