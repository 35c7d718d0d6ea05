const MAX_FLAGS = 16;

/** One argument of a command, after expansion. */
export interface Value {
  /** Parts that can't be known statically are left as they were written. */
  text: string;
  /** Set when a part can't be known: a glob with `*` in its place. */
  guess?: string;
}

/** The lines that a command prints, or `undefined` if they can't be known. Worked out only when something uses them. */
export type Output = () => Promise<readonly Value[] | undefined>;

export const UNKNOWN_OUTPUT: Output = async () => undefined;

/** A placeholder for the path that `mktemp` makes. It is the command's own, so using it never asks. */
export const TEMPORARY = '/tmp.XXXXXXXXXX';

export function unknown(text: string): Value {
  return { text, guess: '*' };
}

export function isKnown(value: Value): boolean {
  return value.guess === undefined;
}

export function printing(...lines: string[]): Output {
  return async () => lines.map((text) => ({ text }));
}

export function joinValues(values: readonly Value[], separator: string): Value {
  const text = values.map((value) => value.text).join(separator);
  if (values.every(isKnown)) return { text };
  return { text, guess: values.map((value) => value.guess ?? escapeGlob(value.text)).join(separator) };
}

export function sliceValue({ text, guess }: Value, start: number): Value {
  return { text: text.slice(start), ...(guess !== undefined && { guess: guess.slice(start) || '*' }) };
}

/** Puts `replacement` for each `mark`, as `xargs -I` and `find -exec` do. */
export function substitute(value: Value, mark: string, replacement: Value): Value {
  if (!isKnown(value)) return value;
  const pieces = value.text.split(mark).flatMap((text) => [replacement, { text }]);
  return joinValues(pieces.slice(1), '');
}

export function splitAtBlanks(value: Value): Value[] {
  return isKnown(value) ? (value.text.match(/\S+/g) ?? []).map((text) => ({ text })) : [value];
}

export function escapeGlob(text: string): string {
  return text.replace(/[*?[]/g, '[$&]');
}

/** The command as rules see it: one space between arguments, and quotes only where one holds a blank. */
export function commandText(argv: readonly Value[]): string {
  return argv
    .map(({ text }) => (/^[^\s']+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`))
    .join(' ');
}

/**
 * Equivalent spellings of a command: without the program's folder, and with each flag first. So a rule against `git
 * push --force *` also matches `git push origin --force`.
 */
export function spellingsOf(name: string, args: readonly Value[]): string[] {
  const words = args.map((value) => commandText([value]));
  const operands = words.filter((word) => !word.startsWith('-'));
  const [subcommand = '', ...rest] = operands;
  const flags = words.filter((word) => word.startsWith('-')).slice(0, MAX_FLAGS);
  const moved = flags.flatMap((flag) => [
    [flag, ...operands],
    [subcommand, flag, ...rest],
  ]);
  return [words, operands, ...moved].map((list) => [name, ...list].join(' '));
}
