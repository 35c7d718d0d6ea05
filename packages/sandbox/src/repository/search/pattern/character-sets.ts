import { ValidationError } from '@kerf/schema';
import { complement, type Range, rangeOf } from './syntax.ts';

/** Pairs of first and last characters. As in the POSIX locale, the classes hold only ASCII. */
const CLASSES = new Map(
  Object.entries({
    alnum: '09AZaz',
    alpha: 'AZaz',
    blank: '\t\t  ',
    cntrl: '\x00\x1f\x7f\x7f',
    digit: '09',
    graph: '!~',
    lower: 'az',
    print: ' ~',
    punct: '!/:@[`{~',
    space: '\t\r  ',
    upper: 'AZ',
    word: '09AZ__az',
    xdigit: '09AFaf',
  }),
);
const SHORTHANDS: Record<string, string> = { d: 'digit', s: 'space', w: 'word' };
/** No letter past this has another case. */
const LAST_CASED = 0x1e943;

export function invalidPattern(reason: string): ValidationError {
  return new ValidationError(`The pattern is not a valid POSIX extended regular expression: ${reason}.`);
}

/** What `\d`, `\s`, `\w` or one of their capitals stands for. */
export function shorthand(letter: string): Range[] | undefined {
  const name = SHORTHANDS[letter.toLowerCase()];
  return name === undefined ? undefined : letter < 'a' ? complement(classOf(name)) : classOf(name);
}

/** The characters of a bracket expression, given what stands between `[` or `[^` and `]`. */
export function bracketRanges(body: string): Range[] {
  const items = /\[:(.*?):\]|(?:\[[.=](.)[.=]\]|(.))(?:-(?:\[\.(.)\.\]|(.)))?/gsu;
  return [...body.matchAll(items)].flatMap(([text, name, symbol, plain, lastSymbol, lastPlain]) => {
    if (name !== undefined) return classOf(name);
    const range = rangeOf(symbol ?? plain ?? '', lastSymbol ?? lastPlain);
    if (range[0] > range[1]) throw invalidPattern(`the range ${text} runs backwards. Put a literal - last`);
    return [range];
  });
}

export function withBothCases(ranges: readonly Range[]): Range[] {
  const both = [...ranges];
  for (const [low, high] of ranges) {
    for (let point = low; point <= Math.min(high, LAST_CASED); point++) {
      const character = String.fromCodePoint(point);
      for (const other of [character.toLowerCase(), character.toUpperCase()]) {
        if (other !== character && other.length === character.length) both.push(rangeOf(other));
      }
    }
  }
  return both;
}

function classOf(name: string): Range[] {
  const pairs = CLASSES.get(name)?.match(/../gs);
  if (!pairs) throw invalidPattern(`there is no class [:${name}:]`);
  return pairs.map((pair) => rangeOf(pair.charAt(0), pair.charAt(1)));
}
