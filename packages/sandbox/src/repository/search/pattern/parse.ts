import { bracketRanges, invalidPattern, shorthand, withBothCases } from './character-sets.ts';
import { choice, complement, type Pattern, type Range, rangeOf, repeat, sequence, set } from './syntax.ts';

const MAX_DEPTH = 30;
/** Engines write repeats out, so this bounds their time and memory. */
const MAX_EXPANDED_SIZE = 5000;

const BRACKET =
  /\[(\^?)((?:\[:[a-z]+:\]|\[[.=].[.=]\]|[^^]|(?<=\^)\^)(?:\[:[a-z]+:\]|\[[.=].[.=]\]|[^\]])*)\]/suy;
const QUANTIFIER = /(?:([*+?])|\{(?=,?\d)(\d*)(,?)(\d*)\})\??/y;
const ANCHORS: Record<string, '\\b' | '\\B'> = { b: '\\b', '<': '\\b', '>': '\\b', B: '\\B' };

interface Scanner {
  ignoreCase: boolean;
  /** Takes what `token` matches here, if it does. */
  take(token: RegExp): RegExpExecArray | null;
  sees(token: RegExp): boolean;
}

/**
 * Parses a POSIX extended pattern. Where POSIX leaves a form undefined, the common meaning is taken:
 * `\d \s \w \b \t`, `(?:…)`, lazy repeats, a leading `(?i)`, and a `{` that starts no count.
 */
export function parsePattern(source: string, ignoreCase = false): Pattern {
  if (/[\n\r\0]/.test(source)) throw invalidPattern('it matches within one line, so it holds no line break');
  let position = 0;
  const at = (token: RegExp): RegExpExecArray | null =>
    Object.assign(token, { lastIndex: position }).exec(source);
  const take: Scanner['take'] = (token) => {
    const match = at(token);
    position += match?.[0].length ?? 0;
    return match;
  };
  const scanner = {
    take,
    sees: (token: RegExp) => !!at(token),
    ignoreCase: !!take(/\(\?i\)/y) || ignoreCase,
  };
  const pattern = parseChoice(scanner, 0);
  if (sizeOf(pattern) > MAX_EXPANDED_SIZE) throw invalidPattern('its counts are too large. Use smaller ones');
  return pattern;
}

function parseChoice(scanner: Scanner, depth: number): Pattern {
  if (depth > MAX_DEPTH) throw invalidPattern('it is nested too deeply');
  const branches: Pattern[] = [];
  do {
    const parts: Pattern[] = [];
    // A `)` with nothing to close is an ordinary character.
    while (!scanner.sees(depth > 0 ? /[|)]|$/y : /\||$/y)) parts.push(parseRepeats(scanner, depth));
    branches.push(sequence(parts));
  } while (scanner.take(/\|/y));
  return choice(branches);
}

function parseRepeats(scanner: Scanner, depth: number): Pattern {
  let part = parseAtom(scanner, depth);
  let repeats = 0;
  for (let match = scanner.take(QUANTIFIER); match; match = scanner.take(QUANTIFIER)) {
    const [text, sign, from, comma, to] = match;
    const min = sign ? Number(sign === '+') : Number(from);
    const max = sign === '?' ? 1 : sign || (comma && !to) ? undefined : Number(comma ? to : from);
    if (min > (max ?? min)) throw invalidPattern(`the count ${text} runs backwards`);
    if (++repeats > MAX_DEPTH) throw invalidPattern('it is nested too deeply');
    part = repeat(part, min, max);
  }
  return part;
}

function parseAtom(scanner: Scanner, depth: number): Pattern {
  const cased = (ranges: Range[]): Range[] => (scanner.ignoreCase ? withBothCases(ranges) : ranges);
  if (scanner.take(/\((\?:)?/y)) {
    if (scanner.sees(/\?/y)) throw invalidPattern('there is no look-ahead, look-behind or group flag');
    const inner = parseChoice(scanner, depth + 1);
    if (!scanner.take(/\)/y)) throw invalidPattern('a ( is not closed. Write \\( for the character itself');
    return inner;
  }
  const [, negated, body] = scanner.take(BRACKET) ?? [];
  if (body !== undefined) {
    const ranges = cased(bracketRanges(body));
    return { kind: 'set', ranges: negated ? complement(ranges) : ranges };
  }

  const [, escaped, character = ''] = scanner.take(/(\\?)(.)/suy) ?? [];
  if (escaped) return parseEscape(character) ?? set(...cased([rangeOf(character)]));
  if (character === '^' || character === '$') return { kind: 'anchor', text: character };
  if (character === '.') return set(...complement([]));
  if ('[*+?\\'.includes(character)) {
    throw invalidPattern(`a ${character} is out of place. Write \\${character} for the character itself`);
  }
  return set(...cased([rangeOf(character)]));
}

function parseEscape(character: string): Pattern | undefined {
  const [anchor, ranges] = [ANCHORS[character], shorthand(character)];
  if (anchor) return { kind: 'anchor', text: anchor };
  if (ranges) return set(...ranges);
  if (character === 't') return set(rangeOf('\t'));
  if (character === 'n' || character === 'r')
    throw invalidPattern('it matches within a line, without its ending');
  if (/[a-z0-9]/i.test(character)) throw invalidPattern(`\\${character} is not supported`);
  return undefined;
}

function sizeOf(pattern: Pattern): number {
  if (pattern.kind === 'repeat') {
    return sizeOf(pattern.part) * Math.max(1, Number.isFinite(pattern.max) ? pattern.max : pattern.min + 1);
  }
  return 'parts' in pattern ? pattern.parts.reduce((sum, part) => sum + sizeOf(part), 1) : 1;
}
