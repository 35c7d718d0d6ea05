import {
  choice,
  LAST_CODE_POINT,
  type Pattern,
  type Range,
  repeat,
  sequence,
  set,
  subtract,
} from './syntax.ts';

/** Never part of a line's text. With `\r` here and `$` below, CRLF files match as others do. */
const NOT_TEXT: Range[] = [
  [0, 0],
  [0x0a, 0x0a],
  [0x0d, 0x0d],
  [0xd800, 0xdfff],
];
const HIGH: Range = [0x80, LAST_CODE_POINT];
const CONTINUATION: Range = [0x80, 0xbf];
/** Looser than UTF-8, so that it takes a letter of Latin-1 too. */
const ANY_HIGH_CHARACTER = sequence([set([0xc0, 0xff]), repeat(set(CONTINUATION), 0)]);
const BYTE_ORDER_MARK = sequence([0xef, 0xbb, 0xbf].map((byte) => set([byte, byte])));

/**
 * Turns a pattern over characters into one over the bytes of UTF-8. Engines disagree on locales, case and
 * classes, but not on bytes. With `skipMark`, `^` steps over a byte order mark.
 */
export function encodePattern(pattern: Pattern, skipMark: boolean): Pattern {
  switch (pattern.kind) {
    case 'set':
      return encodeSet(pattern.ranges);
    case 'anchor':
      if (pattern.text === '$') return sequence([repeat(set([0x0d, 0x0d]), 0, 1), pattern]);
      return pattern.text === '^' && skipMark ? sequence([pattern, repeat(BYTE_ORDER_MARK, 0, 1)]) : pattern;
    case 'repeat': {
      const { part, min, max } = pattern;
      const once = encodePattern(part, skipMark);
      if (part.kind !== 'set' || Number.isFinite(max) || !hasAllHigh(part.ranges))
        return repeat(once, min, max);
      // As for `.*`: a run of bytes is much faster to match than a run of characters.
      return sequence([repeat(once, min, min), repeat(set(...asciiOf(part.ranges), [0x80, 0xff]), 0)]);
    }
    default:
      return { ...pattern, parts: pattern.parts.map((part) => encodePattern(part, skipMark)) };
  }
}

function encodeSet(ranges: readonly Range[]): Pattern {
  const ascii = asciiOf(ranges);
  const high = hasAllHigh(ranges)
    ? [ANY_HIGH_CHARACTER]
    : subtract(ranges, [[0, 0x7f], ...NOT_TEXT]).flatMap(([low, last]) => byteSequences(low, last));
  // No text holds the byte 0xFF, so it stands for a set with nothing in it.
  if (ascii.length + high.length === 0) return set([0xff, 0xff]);
  return choice(ascii.length > 0 ? [set(...ascii), ...high] : high);
}

function asciiOf(ranges: readonly Range[]): Range[] {
  return subtract(ranges, [HIGH, ...NOT_TEXT]);
}

function hasAllHigh(ranges: readonly Range[]): boolean {
  return subtract([HIGH], ranges).length === 0;
}

/** Splits a range of code points until the bytes of each part vary independently of each other. */
function byteSequences(low: number, high: number): Pattern[] {
  const splitAfter = (point: number): Pattern[] => [
    ...byteSequences(low, point),
    ...byteSequences(point + 1, high),
  ];
  for (const lastOfLength of [0x7ff, 0xffff]) {
    if (low <= lastOfLength && lastOfLength < high) return splitAfter(lastOfLength);
  }
  for (const tail of [0x3f, 0xfff, 0x3ffff]) {
    if ((low | tail) === (high | tail)) break;
    if ((low & tail) !== 0) return splitAfter(low | tail);
    if ((high & tail) !== tail) return splitAfter((high & ~tail) - 1);
  }
  const [first, last] = [Buffer.from(String.fromCodePoint(low)), Buffer.from(String.fromCodePoint(high))];
  return [sequence([...first].map((byte, index) => set([byte, last[index] ?? byte])))];
}
