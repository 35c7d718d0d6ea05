import { sliceByColumn, visibleWidth } from '@earendil-works/pi-tui/dist/utils.js';

const WORDS = /[\p{L}\p{M}\p{N}_]+|./gu;

/** Pairs the lines of each run of removals with those of the additions that follow, where there are as many. */
export function partnersOf<Line extends { sign: string }>(lines: readonly Line[]): Map<Line, Line> {
  const partners = new Map<Line, Line>();
  const signs = lines.map(({ sign }) => sign).join('');
  for (const { index, 1: removed = '', 2: added = '' } of signs.matchAll(/(-+)(\+*)/g)) {
    for (let at = index; removed.length === added.length && at < index + removed.length; at++) {
      const [before, after] = [lines[at], lines[at + removed.length]] as [Line, Line];
      partners.set(before, after).set(after, before);
    }
  }
  return partners;
}

/** Marks the words of `coloured` between the start and the end that its `text` shares with `other`. */
export function markChange(
  coloured: string,
  text: string,
  other: string,
  mark: (part: string) => string,
): string {
  const [own, theirs] = [text.match(WORDS) ?? [], other.match(WORDS) ?? []];
  const most = Math.min(own.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === theirs[start]) start++;
  while (start + end < most && own.at(-end - 1) === theirs.at(-end - 1)) end++;
  const [head, tail] = [own.slice(0, start).join(''), own.slice(own.length - end).join('')];
  if (start + end === own.length || (head + tail).trim() === '') return coloured;
  const [from, to] = [visibleWidth(head), visibleWidth(text) - visibleWidth(tail)];
  const part = (column: number, width: number): string => sliceByColumn(coloured, column, width);
  return part(0, from) + mark(part(from, to - from)) + part(to, visibleWidth(tail));
}
