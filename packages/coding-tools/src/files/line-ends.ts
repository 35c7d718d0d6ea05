import { ValidationError } from '@kerf/schema';

/** Keeping each line's own end takes memory for each line. */
const MIXED_MAX_LINES = 250_000;

/** The character that ends a text's lines: LF, but CR for a text that has only those. */
export function lineBreakOf(text: string): '\n' | '\r' {
  return !text.includes('\n') && text.includes('\r') ? '\r' : '\n';
}

/** Matches the line ends of `text`. */
export function lineEndPattern(text: string): RegExp {
  return lineBreakOf(text) === '\r' ? /\r\n?|\n/g : /\r?\n/g;
}

export function countOf(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/**
 * `text` with the line ends of the text that it replaces. Where those are mixed, a line that stays
 * keeps its own, and a new line takes that of the line whose place it has.
 */
export function withLineEndsOf(replaced: string, text: string, pattern: RegExp): string {
  const lineBreak = lineBreakOf(replaced);
  const breaks = countOf(replaced, lineBreak);
  if (replaced.search(pattern) < 0) return text;
  const pairs = countOf(replaced, '\r\n');
  if (pairs === 0 || pairs === breaks) return withLineEnd(text, pairs > 0 ? '\r\n' : lineBreak);
  if (Math.max(breaks, countOf(text, '\n')) > MIXED_MAX_LINES) {
    throw new ValidationError(
      `Text with mixed line ends is replaced at most ${MIXED_MAX_LINES} lines at a time. Edit a smaller part.`,
    );
  }

  const ends = replaced.match(pattern) ?? [];
  const lines = text.split(pattern);
  const last = lines.pop();
  const kept = lines.length === ends.length ? undefined : endsByLine(replaced.split(pattern), ends);
  const endOf = (line: string, index: number): string | undefined =>
    kept?.get(line)?.pop() ?? ends[index] ?? ends.at(-1);
  return lines.map((line, index) => line + endOf(line, index)).join('') + last;
}

/** `replace` would take several times the memory. */
function withLineEnd(text: string, lineEnd: string): string {
  const plain = text.split('\r\n').join('\n');
  return lineEnd === '\n' ? plain : plain.split('\n').join(lineEnd);
}

/** Each line's ends, the last first. */
function endsByLine(lines: readonly string[], ends: readonly string[]): Map<string, string[]> {
  const byLine = new Map<string, string[]>();
  for (const [index, end] of [...ends.entries()].reverse()) {
    const line = lines[index] ?? '';
    const own = byLine.get(line) ?? [];
    own.push(end);
    byLine.set(line, own);
  }
  return byLine;
}
