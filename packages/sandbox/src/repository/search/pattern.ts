import {
  bracketMembers,
  type CharacterSet,
  escapeMember,
  invalidPattern,
  printSet,
  shorthand,
} from './character-set.ts';

const MAX_DEPTH = 30;
/** ripgrep writes repeats out, so this bounds its time and memory. */
const MAX_EXPANDED_SIZE = 5000;

const BRACKET =
  /\[(\^?)((?:\[:[a-z]+:\]|\[[.=].[.=]\]|[^^]|(?<=\^)\^)(?:\[:[a-z]+:\]|\[[.=].[.=]\]|[^\]])*)\]/suy;
const QUANTIFIER = /(?:([*+?])|\{(?=,?\d)(\d*)(,?)(\d*)\})\??/y;
const ANCHORS: Record<string, string> = { b: '\\b', '<': '\\b', '>': '\\b', B: '\\B' };

/** A search pattern, in the form that each engine takes. */
export interface Pattern {
  /** For ripgrep with `--no-unicode`. */
  ripgrep: string;
  /** A line matches if one of these does. */
  expressions: RegExp[];
  /** Every matching line holds one of these plain words, in either case. An empty one rules out nothing. */
  keywords: string[];
}

/** Lines that are not UTF-8: with a stray byte, or a sequence that is too short or too long. It adds no keyword. */
export const NOT_UTF8: Pattern = {
  ripgrep: [
    String.raw`(?:^|[^\x80-\xff]|[\xc2-\xdf][\x80-\xbf])[\x80-\xbf]|[\xc0\xc1\xf5-\xff]`,
    String.raw`(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf])(?:[^\x80-\xbf]|$)`,
  ].join('|'),
  expressions: [/\uFFFD/],
  keywords: [],
};

/** A part of a pattern, translated. */
interface Term {
  ripgrep: string;
  javascript: string;
  size: number;
  /** See `printSet`. */
  anyByte?: string;
  /** Set when the term is exactly one literal character. */
  character?: string;
  keywords?: string[];
}

/** Consumes what `token` matches at the current position, if it does. */
type Take = (token: RegExp) => RegExpExecArray | null;

/**
 * Translates a POSIX extended pattern. Where POSIX leaves a form undefined, the common meaning is taken:
 * `\d \s \w \b \t`, `(?:…)`, lazy repeats, a leading `(?i)`, and a `{` that starts no count.
 */
export function parsePattern(source: string, ignoreCase = false): Pattern {
  if (/[\n\r\0]/.test(source)) throw invalidPattern('it matches within one line, so it holds no line break');
  let position = 0;
  const take: Take = (token) => {
    const match = Object.assign(token, { lastIndex: position }).exec(source);
    position += match?.[0].length ?? 0;
    return match;
  };
  const flag = take(/\(\?i\)/y) || ignoreCase ? 'i' : '';
  const term = parseChoice(take, 0);
  if (term.size > MAX_EXPANDED_SIZE) throw invalidPattern('its counts are too large. Use smaller ones');
  return toPattern(term, flag);
}

export function literalPattern(text: string): Pattern {
  return toPattern(sequence([...text].map(literal)), '');
}

export function anyOf(patterns: readonly Pattern[]): Pattern {
  return {
    ripgrep: patterns.map(({ ripgrep }) => ripgrep).join('|'),
    expressions: patterns.flatMap(({ expressions }) => expressions),
    keywords: patterns.flatMap(({ keywords }) => keywords),
  };
}

function toPattern({ ripgrep, javascript, keywords = [''] }: Term, flag: string): Pattern {
  return { ripgrep: `(?${flag}:${ripgrep})`, expressions: [new RegExp(javascript, `u${flag}`)], keywords };
}

function parseChoice(take: Take, depth: number): Term {
  if (depth > MAX_DEPTH) throw invalidPattern('it is nested too deeply');
  const branches: Term[] = [];
  do {
    const terms: Term[] = [];
    // A `)` with nothing to close is an ordinary character.
    while (!take(depth > 0 ? /(?=[|)]|$)/y : /(?=\||$)/y)) terms.push(parseRepeats(take, depth));
    branches.push(sequence(terms));
  } while (take(/\|/y));
  return {
    ripgrep: `(?:${branches.map(({ ripgrep }) => ripgrep).join('|')})`,
    javascript: `(?:${branches.map(({ javascript }) => javascript).join('|')})`,
    size: branches.reduce((sum, { size }) => sum + size, 0),
    keywords: branches.flatMap(({ keywords = [''] }) => keywords),
  };
}

function parseRepeats(take: Take, depth: number): Term {
  let term = parseAtom(take, depth);
  let repeats = 0;
  for (let match = take(QUANTIFIER); match; match = take(QUANTIFIER)) {
    const [text, sign, from, comma, to] = match;
    const min = sign ? Number(sign === '+') : Number(from);
    const max = sign === '?' ? 1 : sign || (comma && !to) ? undefined : Number(comma ? to : from);
    if (min > (max ?? min)) throw invalidPattern(`the count ${text} runs backwards`);
    if (++repeats > MAX_DEPTH) throw invalidPattern('it is nested too deeply');
    term = repeat(term, min, max);
  }
  return term;
}

function parseAtom(take: Take, depth: number): Term {
  if (take(/\((\?:)?/y)) {
    if (take(/\?/y)) throw invalidPattern('there is no look-ahead, look-behind or group flag');
    const inner = parseChoice(take, depth + 1);
    if (!take(/\)/y)) throw invalidPattern('a ( is not closed. Write \\( for the character itself');
    return inner;
  }
  const [, negated, body] = take(BRACKET) ?? [];
  if (body !== undefined) return oneOf({ members: bracketMembers(body), negated: negated === '^' });

  const [, escaped, character = ''] = take(/(\\?)(.)/suy) ?? [];
  if (escaped) return parseEscape(character);
  if (character === '^') return { ripgrep: '^', javascript: '^', size: 1 };
  // ripgrep sees the carriage return of a CRLF line.
  if (character === '$') return { ripgrep: '\\r?$', javascript: '$', size: 1 };
  if (character === '.') return oneOf({ members: '', negated: true });
  if ('[*+?\\'.includes(character)) {
    throw invalidPattern(`a ${character} is out of place. Write \\${character} for the character itself`);
  }
  return literal(character);
}

function parseEscape(character: string): Term {
  const [anchor, set] = [ANCHORS[character], shorthand(character)];
  if (anchor) return { ripgrep: anchor, javascript: anchor, size: 1 };
  if (set) return oneOf(set);
  if (character === 't') return literal('\t');
  if (character === 'n' || character === 'r')
    throw invalidPattern('it matches within a line, without its ending');
  if (/[a-z0-9]/i.test(character)) throw invalidPattern(`\\${character} is not supported`);
  return literal(character);
}

function literal(character: string): Term {
  if (/\w/.test(character)) return { ripgrep: character, javascript: character, size: 1, character };
  return { ...oneOf({ members: escapeMember(character) }), character };
}

function oneOf(set: CharacterSet): Term {
  return { ...printSet(set), size: 1 };
}

function sequence(terms: readonly Term[]): Term {
  const words = terms
    .map(({ character }) => character ?? '\n')
    .join('')
    .split(/[^\w ]/);
  const shortest = (keywords: string[]): number => Math.min(...keywords.map(({ length }) => length));
  const candidates = [...words.map((word) => [word]), ...terms.map(({ keywords = [''] }) => keywords)];
  return {
    // Old versions of ripgrep take no empty branch.
    ripgrep: terms.map(({ ripgrep }) => ripgrep).join('') || 'a{0}',
    javascript: terms.map(({ javascript }) => javascript).join(''),
    size: terms.reduce((sum, { size }) => sum + size, 1),
    keywords: candidates.reduce((best, next) => (shortest(next) > shortest(best) ? next : best)),
  };
}

function repeat({ ripgrep, javascript, size, anyByte }: Term, min: number, max: number | undefined): Term {
  const count = `{${min},${max ?? ''}}`;
  return {
    // As for `.*`: a run of bytes is much faster to match than a run of characters.
    ripgrep: anyByte && max === undefined ? `(?:${ripgrep}){${min}}${anyByte}*` : `(?:${ripgrep})${count}`,
    javascript: `(?:${javascript})${count}`,
    size: size * Math.max(1, max ?? min + 1),
  };
}
