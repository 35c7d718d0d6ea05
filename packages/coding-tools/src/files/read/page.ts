import { ValidationError } from '@kerf/schema';
import { cutText, splitsCharacter } from '@kerf/schema/text';
import { READ_MAX_CHARS, READ_MAX_LINES } from '../../limits.ts';
import { countOf } from '../line-ends.ts';

/** A place in a text. Both count from 1, and a column is a UTF-16 unit. */
export interface Position {
  line: number;
  column: number;
}

export const START: Position = { line: 1, column: 1 };

/** A file's text, or a part of it that holds a whole page and more. */
export interface Excerpt {
  text: string;
  origin: Position;
  lineBreak: string;
  totalLines: number;
}

export interface Page {
  /** With its line ends, so that the pages of a file join into the file. */
  content: string;
  startLine: number;
  endLine: number;
  totalLines: number;
  next?: Position;
}

/** Where a text that starts at `origin` ends. */
export function positionAfter(origin: Position, text: string, lineBreak: string): Position {
  const breaks = countOf(text, lineBreak);
  if (breaks === 0) return { line: origin.line, column: origin.column + text.length };
  return { line: origin.line + breaks, column: text.length - text.lastIndexOf(lineBreak) };
}

/** How many lines lie before `end`, a part of one included. */
export function linesBefore(end: Position): number {
  return end.column === 1 ? end.line - 1 : end.line;
}

export function wholeText(text: string, lineBreak: string): Excerpt {
  return { text, origin: START, lineBreak, totalLines: linesBefore(positionAfter(START, text, lineBreak)) };
}

/** Whole lines from `from`, as many as fit. Only a line that fits no page is cut. */
export function pageOf(excerpt: Excerpt, from: Position, limit: number = READ_MAX_LINES): Page {
  const { text, lineBreak, totalLines } = excerpt;
  const { start, column } = seek(excerpt, from);
  const room = cutText(text.slice(start), READ_MAX_CHARS);
  const most = Math.min(limit, READ_MAX_LINES);
  if (start + room.length === text.length && totalLines - from.line < most)
    return { content: room, startLine: from.line, endLine: totalLines, totalLines };

  let length = 0;
  let lines = 0;
  for (let at = room.indexOf(lineBreak); at >= 0 && lines < most; at = room.indexOf(lineBreak, length)) {
    length = at + 1;
    lines++;
  }
  const content = lines > 0 ? room.slice(0, length) : room;
  const next = { line: from.line + lines, column: lines > 0 ? 1 : column + room.length };
  return { content, startLine: from.line, endLine: linesBefore(next), totalLines, next };
}

function seek(
  { text, origin, lineBreak, totalLines }: Excerpt,
  from: Position,
): { start: number; column: number } {
  if (from.line > Math.max(1, totalLines)) {
    throw new ValidationError(
      `offset ${from.line} is past the end: the file has ${totalLines} lines. Use a lower one.`,
    );
  }
  let lineStart = 0;
  for (let line = origin.line; line < from.line; line++) lineStart = text.indexOf(lineBreak, lineStart) + 1;
  const start = lineStart + from.column - (from.line === origin.line ? origin.column : 1);
  if (from.column > 1 && (start >= text.length || text.slice(lineStart, start).includes(lineBreak))) {
    throw new ValidationError(`column ${from.column} is past the end of line ${from.line}. Use a lower one.`);
  }
  const back = splitsCharacter(text, start) ? 1 : 0;
  return { start: start - back, column: from.column - back };
}
