import { lineStart } from '../syntax/lines.ts';
import type { Span } from '../syntax/unit.ts';

/** These can open or close a string or comment that reaches past the window. */
const FAR_REACHING = /`|\$\{|\/\*|\*\/|"""|'''|\\\r?\n|#"|"#/;
const CONTINUES = /^(else|elif|except|finally|catch|while|where|extends|implements)\b/;
const TYPE_HEADER = /^(?=\w).*\b(?:class|impl|interface)\b.*[{:]\r?\n(?=\s*?^([ \t]+)\S)/m;

/**
 * The top-level code that an edit touches, before and after it, judged by indentation alone. Of a class it keeps the
 * header and the edited members. A wrong guess gives code that does not parse.
 */
export function editWindows(before: string, after: string): [string, string] | undefined {
  const change = changeIn(before, after);
  const grown = after.length - before.length;
  const near = (text: string, end: number): string => text.slice(Math.max(0, change.start - 2), end + 2);
  if (FAR_REACHING.test(near(before, change.end)) || FAR_REACHING.test(near(after, change.end + grown)))
    return undefined;

  const outer = widened(before, change, { start: 0, end: before.length }, '');
  const body = classBody(before, change, outer);
  const inner = body ? widened(before, change, body, body.indent) : outer;
  if (['`', '"""', "'''"].some((quote) => isOpenAt(before, quote, inner.start))) return undefined;
  const head = body ? before.slice(outer.start, body.start) : '';
  const foot = body ? before.slice(body.end, outer.end) : '';
  return [
    head + before.slice(inner.start, inner.end) + foot,
    head + after.slice(inner.start, inner.end + grown) + foot,
  ];
}

/** What lies between the common start and the common end, as a span of `before`. */
export function changeIn(before: string, after: string): Span {
  const most = Math.min(before.length, after.length);
  const start = longest(most, (from, to) => before.slice(from, to) === after.slice(from, to));
  const ending = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  const kept = longest(most - start, (from, to) => ending(before, from, to) === ending(after, from, to));
  return { start, end: before.length - kept };
}

/** A binary search, since comparing whole slices is many times faster than a loop over characters. */
function longest(most: number, isSame: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (isSame(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function isOpenAt(text: string, quote: string, offset: number): boolean {
  return text.slice(0, offset).split(quote).length % 2 === 0;
}

function nextLine(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

/** Widens a span to the nearest unchanged lines that start an item at this indent. */
function widened(text: string, change: Span, bounds: Span, indent: string): Span {
  const startsItem = (offset: number): boolean => {
    const words = text.slice(offset + indent.length, offset + indent.length + 12);
    if (!text.startsWith(indent, offset) || !/^[\w@#/]/.test(words) || CONTINUES.test(words)) return false;
    const above = text.slice(lineStart(text, offset - 1), offset);
    return /^(export|import) /.test(words) || /(^|[;}])$/.test(above.trim());
  };
  let start = lineStart(text, lineStart(text, change.start) - 1);
  while (start > bounds.start && !startsItem(start)) start = lineStart(text, start - 1);
  let end = nextLine(text, nextLine(text, change.end));
  while (end < bounds.end && !startsItem(end)) end = nextLine(text, end);
  return { start: Math.max(start, bounds.start), end: Math.min(end, bounds.end) };
}

/** The indented lines of a class, if the change lies within them. */
function classBody(text: string, change: Span, outer: Span): (Span & { indent: string }) | undefined {
  const header = TYPE_HEADER.exec(text.slice(outer.start, change.start));
  if (!header) return undefined;
  const start = outer.start + header.index + header[0].length;
  const length = text.slice(start, outer.end).search(/^\S/m);
  const end = length < 0 ? outer.end : start + length;
  return change.end < end ? { start, end, indent: header[1] as string } : undefined;
}
