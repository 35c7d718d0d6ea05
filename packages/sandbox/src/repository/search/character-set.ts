import { ValidationError } from '@kerf/schema';

/** As in the POSIX locale, the classes hold only ASCII. None holds a line ending. */
const CLASSES = new Map(
  Object.entries({
    alnum: '0-9A-Za-z',
    alpha: 'A-Za-z',
    blank: '\\t ',
    cntrl: '\\x01-\\t\\v\\f\\x0e-\\x1f\\x7f',
    digit: '0-9',
    graph: '!-\\x7e',
    lower: 'a-z',
    print: ' -\\x7e',
    punct: '!-/:-@\\[-`\\{-\\x7e',
    space: '\\t\\v\\f ',
    upper: 'A-Z',
    word: '0-9A-Z_a-z',
    xdigit: '0-9A-Fa-f',
  }),
);
const SHORTHANDS: Record<string, string> = { d: 'digit', s: 'space', w: 'word' };
const BRACKET_ITEM = /\[:(.*?):\]|(?:\[[.=](.)[.=]\]|(.))(?:-(?:\[\.(.)\.\]|(.)))?/gsu;
/** Looser than UTF-8, so that it matches a letter of Latin-1 too. */
const ANY_NON_ASCII = '[\\xc0-\\xff][\\x80-\\xbf]*';

export interface CharacterSet {
  /** What stands between the brackets, written so that ripgrep and JavaScript read it alike. */
  members: string;
  negated?: boolean;
}

/** What `\d`, `\s`, `\w` or one of their capitals stands for. */
export function shorthand(letter: string): CharacterSet | undefined {
  const name = SHORTHANDS[letter.toLowerCase()];
  return name === undefined ? undefined : { members: classMembers(name), negated: letter < 'a' };
}

/** The members of a POSIX bracket expression, given what stands between `[` or `[^` and `]`. */
export function bracketMembers(body: string): string {
  return body.replace(BRACKET_ITEM, (text, name, symbol, plain, lastSymbol, lastPlain) => {
    if (name !== undefined) return classMembers(name);
    const first: string = symbol ?? plain;
    const last: string = lastSymbol ?? lastPlain ?? first;
    if (Number(first.codePointAt(0)) > Number(last.codePointAt(0)))
      throw invalidPattern(`the range ${text} runs backwards. Put a literal - last`);
    return `${escapeMember(first)}-${escapeMember(last)}`;
  });
}

export function escapeMember(character: string): string {
  return character > '\x7f' ? character : `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

/** The set for each engine. One that holds all beyond ASCII also has `anyByte`, for any byte of its members. */
export function printSet({ members, negated }: CharacterSet): {
  ripgrep: string;
  javascript: string;
  anyByte?: string;
} {
  const javascript = negated ? `[^${members}\\x00\\r]` : `[${members}]`;
  if (/\P{ASCII}/u.test(members)) return { ripgrep: `(?u:${javascript})`, javascript };
  if (!negated) return { ripgrep: javascript, javascript };
  const ripgrep = `(?:[^${members}\\x00\\r\\x80-\\xff]|${ANY_NON_ASCII})`;
  return { ripgrep, javascript, anyByte: javascript };
}

export function invalidPattern(reason: string): ValidationError {
  return new ValidationError(`The pattern is not a valid POSIX extended regular expression: ${reason}.`);
}

function classMembers(name: string): string {
  const members = CLASSES.get(name);
  if (!members) throw invalidPattern(`there is no class [:${name}:]`);
  return members;
}
