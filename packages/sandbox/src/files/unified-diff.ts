import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';
import { fromRaw, toRaw } from '../repository/raw-names.ts';

const CONTEXT_LINES = 3;
/** Finding the shortest diff takes too long when more lines than this have moved or are repeated. */
const MAX_EDIT_LENGTH = 2000;
const ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '"': '\\"', '\\': '\\\\' };

/** A run of old lines, and the run of new lines that replaces it. Each end is exclusive. */
export interface LineChange {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

/** A diff of one file in git's form. `undefined` stands for no file, and equal texts give `''`. */
export function unifiedDiff(path: string, before: string | undefined, after: string | undefined): string {
  if (before === after) return '';
  const name = toRaw(path);
  const mode =
    before === undefined ? 'new file mode 100644\n' : after === undefined ? 'deleted file mode 100644\n' : '';
  return `diff --git ${diffName('a', name)} ${diffName('b', name)}\n${mode}${diffBody(name, before, after)}`;
}

/** The `---` and `+++` lines and the hunks, for a raw name. An empty file that is added or deleted has none. */
export function diffBody(name: string, before: string | undefined, after: string | undefined): string {
  const hunks = hunksOf(splitLines(before ?? ''), splitLines(after ?? ''));
  if (hunks === '') return '';
  const label = (side: string, text: string | undefined): string =>
    text === undefined ? '/dev/null' : diffName(side, name) + (name.includes(' ') ? '\t' : '');
  return `--- ${label('a', before)}\n+++ ${label('b', after)}\n${hunks}`;
}

/** A raw name as git writes it in a diff: quoted when it holds a control code, a quote or bytes that are not UTF-8. */
export function diffName(side: string, name: string): string {
  const unsafe = isUtf8(Buffer.from(name, 'latin1')) ? /[^ !#-[\]-~\x80-\xff]/g : /[^ !#-[\]-~]/g;
  const escaped = name.replace(
    unsafe,
    (byte) => ESCAPES[byte] ?? `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
  return escaped === name ? `${side}/${fromRaw(name)}` : `"${side}/${fromRaw(escaped)}"`;
}

/** Each line keeps its line feed, so joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Where two lists of lines differ, in order. */
export function lineChanges(before: readonly string[], after: readonly string[]): LineChange[] {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < oldEnd && start < newEnd && before[start] === after[start]) start++;
  while (start < oldEnd && start < newEnd && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }

  // A line that stands on one side only can match nothing. Leaving those out keeps a large rewrite quick.
  const [oldLines, newLines] = [before.slice(start, oldEnd), after.slice(start, newEnd)];
  const [oldShared, newShared] = [sharedLines(oldLines, newLines), sharedLines(newLines, oldLines)];
  const parts = diffArrays(oldShared.lines, newShared.lines, { maxEditLength: MAX_EDIT_LENGTH }) ?? [];

  const changes: LineChange[] = [];
  let [oldStart, newStart, oldAt, newAt] = [start, start, 0, 0];
  function matchAt(oldIndex: number, newIndex: number): void {
    if (oldIndex > oldStart || newIndex > newStart)
      changes.push({ oldStart, oldEnd: oldIndex, newStart, newEnd: newIndex });
    [oldStart, newStart] = [oldIndex + 1, newIndex + 1];
  }
  for (const { added, removed, count } of parts) {
    for (let line = 0; line < count && !added && !removed; line++)
      matchAt(start + (oldShared.indexes[oldAt + line] ?? 0), start + (newShared.indexes[newAt + line] ?? 0));
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  matchAt(oldEnd, newEnd);
  return changes;
}

function sharedLines(own: string[], other: string[]): { lines: string[]; indexes: number[] } {
  const known = new Set(other);
  return {
    lines: own.filter((line) => known.has(line)),
    indexes: own.flatMap((line, index) => (known.has(line) ? index : [])),
  };
}

function hunksOf(before: string[], after: string[]): string {
  const changes = lineChanges(before, after);
  let [text, body, oldFrom, newFrom] = ['', '', 0, 0];
  for (const [index, { oldStart, oldEnd, newStart, newEnd }] of changes.entries()) {
    if (body === '') {
      const lead = Math.min(CONTEXT_LINES, oldStart);
      [oldFrom, newFrom] = [oldStart - lead, newStart - lead];
      body = marked(' ', before.slice(oldFrom, oldStart));
    }
    const next = changes[index + 1];
    const gap = (next?.oldStart ?? before.length) - oldEnd;
    const joinsNext = next !== undefined && gap <= 2 * CONTEXT_LINES;
    const trail = joinsNext ? gap : Math.min(CONTEXT_LINES, gap);
    body += marked('-', before.slice(oldStart, oldEnd)) + marked('+', after.slice(newStart, newEnd));
    body += marked(' ', before.slice(oldEnd, oldEnd + trail));
    if (joinsNext) continue;
    text += `@@ -${range(oldFrom, oldEnd + trail)} +${range(newFrom, newEnd + trail)} @@\n${body}`;
    body = '';
  }
  return text;
}

function marked(sign: string, lines: string[]): string {
  const text = lines.map((line) => sign + line).join('');
  return text === '' || text.endsWith('\n') ? text : `${text}\n\\ No newline at end of file\n`;
}

function range(from: number, to: number): string {
  return to - from === 1 ? `${to}` : `${to === from ? from : from + 1},${to - from}`;
}
