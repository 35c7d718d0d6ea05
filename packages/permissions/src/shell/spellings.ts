import { commandText, type Value } from './value.ts';

const MAX_FLAGS = 16;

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
