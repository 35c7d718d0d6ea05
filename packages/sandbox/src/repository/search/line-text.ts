import { isUtf8 } from 'node:buffer';
import { cutText } from '@kerf/schema/internal';
import { BOM, decodeText } from '../../files/text.ts';
import type { Found } from './line-finder.ts';

/** The text of a raw line, without a byte order mark or a line end. */
export function lineText(raw: string): string {
  const line = raw.endsWith('\r') ? raw.slice(0, -1) : raw;
  if (!/[\x80-\xff]/.test(line)) return line;
  const bytes = Buffer.from(line, 'latin1');
  const text = (isUtf8(bytes) ? undefined : decodeText(bytes)?.text) ?? bytes.toString();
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
  if ((text.codePointAt(from - 1) ?? 0) > 0xffff) from++;
  const rest = from > 0 ? `…${text.slice(from, from + limit)}` : text;
  // A copy, since a slice would keep the whole line in memory.
  return Buffer.from(rest.length > limit ? `${cutText(rest, limit - 1)}…` : rest).toString();
}
