import { encodePattern } from './encode.ts';
import { type Pattern, type Range, rangeOf, subtract } from './syntax.ts';

/** The highest count that every POSIX system takes. */
const MAX_COUNT = 255;

interface Dialect {
  open: string;
  set(ranges: readonly Range[]): string;
}

const hexadecimal = (byte: number): string => `\\x${byte.toString(16).padStart(2, '0')}`;

/** For ripgrep without Unicode, and for JavaScript on `latin1` text. */
const ESCAPED: Dialect = {
  open: '(?:',
  set(ranges) {
    const only = onlyCharacter(ranges);
    if (only !== undefined) return /\w/.test(only) ? only : hexadecimal(only.charCodeAt(0));
    return `[${ranges.map(([low, high]) => `${hexadecimal(low)}-${hexadecimal(high)}`).join('')}]`;
  },
};

const POSIX: Dialect = {
  open: '(',
  set(ranges) {
    const only = onlyCharacter(ranges);
    if (only !== undefined) return only.replace(/[\\.*+?^$|()[{]/, '\\$&');
    // A bracket expression has no escapes: these four are ordinary only in their places.
    const ifHeld = (character: string): string =>
      subtract([rangeOf(character)], ranges).length ? '' : character;
    const plain = subtract(
      ranges,
      [...'][^-'].map((character) => rangeOf(character)),
    )
      .map(([low, high]) => String.fromCharCode(...(low === high ? [low] : [low, 0x2d, high])))
      .join('');
    const body = ifHeld(']') + plain + ifHeld('[') + ifHeld('^') + ifHeld('-');
    return body === '^-' ? '[-^]' : `[${body}]`;
  },
};

export function printEscaped(pattern: Pattern): string {
  return print(encodePattern(pattern, false), ESCAPED);
}

/** An extended pattern for the C locale, with one byte in each character. */
export function printPosix(pattern: Pattern): string {
  return print(encodePattern(pattern, true), POSIX);
}

function print(pattern: Pattern, dialect: Dialect): string {
  const grouped = (text: string): string => `${dialect.open}${text})`;
  switch (pattern.kind) {
    case 'set':
      return dialect.set(pattern.ranges);
    case 'anchor':
      return pattern.text;
    case 'sequence':
      // Not every system takes an empty pattern or branch.
      return pattern.parts.map((part) => print(part, dialect)).join('') || 'a{0}';
    case 'choice':
      return grouped(pattern.parts.map((part) => print(part, dialect)).join('|'));
    case 'repeat': {
      const { part, min, max } = pattern;
      const text = print(part, dialect);
      return counted(part.kind === 'set' || part.kind === 'choice' ? text : grouped(text), min, max);
    }
  }
}

function counted(atom: string, min: number, max: number): string {
  if ((Number.isFinite(max) ? max : min) <= MAX_COUNT)
    return `${atom}{${min},${Number.isFinite(max) ? max : ''}}`;
  const first = Math.min(min, MAX_COUNT);
  return counted(atom, first, MAX_COUNT) + counted(atom, min - first, max - MAX_COUNT);
}

function onlyCharacter([first, second]: readonly Range[]): string | undefined {
  return first && !second && first[0] === first[1] ? String.fromCharCode(first[0]) : undefined;
}
