import { isUtf8 } from 'node:buffer';
import { cutText, splitsCharacter } from '@kerf/schema/text';
import { BOM, decodeAs } from '../../files/text.ts';
import { fromRaw } from '../raw-names.ts';
import { runWithTimeout } from '../run-with-timeout.ts';
import type { Pattern } from './pattern.ts';

const FIND_TIME_LIMIT_MS = 1000;
const MAY_BACKTRACK = /[|{]/;

interface Found {
  start: number;
  length: number;
}

/** Finds a pattern in one line, in this process. After one line that takes too long, it finds nothing more. */
export function lineFinder({ expressions: [expression] }: Pattern): (text: string) => Found | undefined {
  let overran = false;
  return (text) => {
    if (overran || !expression) return undefined;
    const find = (): RegExpExecArray | null => expression.exec(text);
    try {
      const match = MAY_BACKTRACK.test(expression.source) ? runWithTimeout(FIND_TIME_LIMIT_MS, find) : find();
      return match ? { start: match.index, length: match[0].length } : undefined;
    } catch {
      overran = true;
      return undefined;
    }
  };
}

export function isLegacyText(raw: string): boolean {
  return /[\x80-\xff]/.test(raw) && !isUtf8(Buffer.from(raw, 'latin1'));
}

/** The text of a raw line, without a byte order mark or a line end. */
export function lineText(raw: string, encoding?: string): string {
  const line = raw.endsWith('\r') ? raw.slice(0, -1) : raw;
  const text = encoding ? decodeAs(Buffer.from(line, 'latin1'), encoding) : fromRaw(line);
  return text.startsWith(BOM) ? text.slice(1) : text;
}

/** At most `limit` characters with the match in their middle, and `…` for each end that was cut. */
export function cutRound(
  text: string,
  limit: number,
  { start, length }: Found = { start: 0, length: 0 },
): string {
  if (text.length <= limit) return text;
  const margin = Math.max(2, Math.floor((limit - length) / 2));
  let from = Math.max(0, Math.min(start - margin, text.length - limit + 1));
  if (splitsCharacter(text, from)) from++;
  const rest = from > 0 ? `…${text.slice(from, from + limit)}` : text;
  // A copy, since a slice would keep the whole line in memory.
  return Buffer.from(rest.length > limit ? `${cutText(rest, limit - 1)}…` : rest).toString();
}
