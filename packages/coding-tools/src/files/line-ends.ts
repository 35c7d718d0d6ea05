/** The character that ends a text's lines: LF, but CR for a text that has only those. */
export function lineBreakOf(text: string): '\n' | '\r' {
  return !text.includes('\n') && text.includes('\r') ? '\r' : '\n';
}

/** Matches the line ends of `text`. */
export function lineEndPattern(text: string): RegExp {
  return lineBreakOf(text) === '\r' ? /\r\n?|\n/g : /\r?\n/g;
}

export function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/**
 * `text` with the line ends of the text that it replaces. Where those are mixed, a line that stays
 * keeps its own, and a new line takes that of the line whose place it has.
 */
export function withLineEndsOf(replaced: string, text: string, pattern: RegExp): string {
  const ends = replaced.match(pattern);
  if (!ends) return text;
  if (ends.every((end) => end === ends[0])) return text.replace(pattern, ends[0]);

  const lines = text.split(pattern);
  const last = lines.pop();
  const kept = lines.length === ends.length ? undefined : endsByLine(replaced.split(pattern), ends);
  const endOf = (line: string, index: number): string | undefined =>
    kept?.get(line)?.pop() ?? ends[index] ?? ends.at(-1);
  return lines.map((line, index) => line + endOf(line, index)).join('') + last;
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
