import { countUpTo } from '@kerf/schema/text';

export interface Lines {
  /** The line and column of an offset, from 1. */
  placeOf(offset: number): { line: number; column: number };
  /** The line at an offset, trimmed, and cut where it is long. */
  textAt(offset: number): string;
}

const MAX_LINE_CHARS = 200;
const known = new WeakMap<object, Lines>();

export function linesOf(file: { text: string }): Lines {
  const lines = known.get(file) ?? indexLines(file.text);
  known.set(file, lines);
  return lines;
}

export function lineStart(text: string, offset: number): number {
  return offset <= 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** What a line that is added to a text ends with. */
export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

function indexLines(text: string): Lines {
  const starts = [0];
  for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g)) starts.push(index + ending.length);
  const indexAt = (offset: number): number => Math.max(0, countUpTo(starts, offset) - 1);
  return {
    placeOf(offset) {
      const index = indexAt(offset);
      return { line: index + 1, column: offset - (starts[index] as number) + 1 };
    },
    textAt(offset) {
      const index = indexAt(offset);
      const start = Math.max(starts[index] as number, offset - MAX_LINE_CHARS / 2 - 20);
      const end = Math.min(starts[index + 1] ?? text.length, start + MAX_LINE_CHARS);
      return text.slice(start, end).trim().toWellFormed();
    },
  };
}
