import { type Definitions, namesUsedIn } from './definitions.ts';

/** A longer function belongs to a tool such as nvm, and is taken on trust as a program on `PATH` is. */
const JUDGED_MAX_BYTES = 4096;
const MAX_EXPANSIONS = 1000;

/** A word where a command starts, which is where an alias counts. */
const COMMAND_WORD =
  /(?<![^ \t\n;&|(){`!])(?=[^ \t\n])(?<=(?:^|[;&|(){`!\n]|\b(?:if|then|elif|else|while|until|do|time) )[ \t]*(?:\w+=\S*[ \t]+){0,8})[^ \t\n;&|()<>`'"\\=]+(?![^ \t\n;&|()<>`])/g;

/** The command as it would be written in a new shell, or `undefined` when it uses no kept alias or function. */
export function spelledOut(command: string, kept: Definitions): string | undefined {
  const source = Buffer.from(command).toString('latin1');
  if (namesUsedIn(source, kept).length === 0) return undefined;
  const expanded = expandAliases(source, kept);
  const whole = [...functionsCalledBy(expanded, kept), expanded].join('\n');
  return whole === source ? undefined : Buffer.from(whole, 'latin1').toString();
}

function expandAliases(source: string, kept: Definitions): string {
  let expansions = 0;
  const expand = (text: string, inside: readonly string[]): string =>
    text.replace(COMMAND_WORD, (word) => {
      const alias = kept.get(`alias ${word}`);
      if (!alias || inside.includes(word) || ++expansions > MAX_EXPANSIONS) return word;
      const quoted = alias.slice(alias.indexOf('=') + 1);
      return expand(quoted.slice(1, -1).replaceAll(`'\\''`, `'`), [...inside, word]);
    });
  return expand(source, []);
}

function functionsCalledBy(source: string, kept: Definitions): string[] {
  const names = new Set(namesUsedIn(source, kept));
  const functions: string[] = [];
  // The loop also visits the names that it adds.
  for (const name of names) {
    const definition = kept.get(`function ${name}`);
    if (!definition || definition.length > JUDGED_MAX_BYTES) continue;
    functions.push(definition.replace(/\ndeclare -f.*$/, ''));
    for (const called of namesUsedIn(definition, kept)) names.add(called);
  }
  return functions;
}
