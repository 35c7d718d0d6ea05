import { shellQuote } from '@kerf/sandbox/processes';

const DEFINITION_MAX_BYTES = 100 * 1024;
const DEFINITIONS_MAX_BYTES = 2 * 1024 * 1024;

/**
 * What bash holds besides its environment: plain variables, functions, aliases and options. The key is a kind and a
 * name, such as `function nvm`. The value is source that sets it. Both have a character for each byte.
 */
export type Definitions = ReadonlyMap<string, string>;

/** How the definitions differ from a new shell's. */
export type KeptDefinitions = Map<string, string>;

/** The rest of a line as bash quotes it, which may hold line breaks. */
const QUOTED = String.raw`(?:\$'[^'\\]*(?:\\[^][^'\\]*)*'|'[^']*'|"[^"\\]*(?:\\[^][^"\\]*)*"|\\.|[^\n'"\\])*`;
const VARIABLE = new RegExp(String.raw`^declare -(\S+) (\w+)(${QUOTED})$`, 'gm');
const ALIAS = new RegExp(`^alias (?:-- )?([^ =]+)=(${QUOTED})$`, 'gm');
/** Of `set`, only these last: `-e`, `-u` and `-x` are meant for one script, and would stop or clutter later commands. */
const OPTION =
  /^(?:shopt -[su] (\w+)|set [-+]o (pipefail|noclobber|noglob|allexport|braceexpand|physical))$/gm;

const SHELL_VARIABLE =
  /^(_|_nl|_kerf_.*|BASH.*|COMP_.*|DIRSTACK|EPOCH.*|E?UID|FUNCNAME|GROUPS|HISTCMD|IFS|LINENO|OPT(ARG|IND)|PIPESTATUS|PPID|(OLD)?PWD|S?RANDOM|SECONDS|SHELLOPTS)$/;
/** The shell's own script needs these as they are, and so does whoever judges a command. */
const RESERVED_COMMAND =
  /^(_kerf_.*|[.:[]|alias|builtin|cd|command|declare|echo|eval|exec|exit|export|printf|pwd|read|return|set|shopt|source|test|trap|unset)$/;

/** The ways in which a command can define something. */
const DEFINES = [
  // An assignment, also in `${a:=1}` or `((a++))`, or a function.
  /(?<![\w./-])\w+[+:]?=|\]\+?=|\(\(|\([ \t]*\)/,
  // A builtin that sets something.
  /(?<![^\s;&|){!'"\\])(\.\s|(source|eval|(un)?alias|(un)?set|shopt|declare|typeset|export|readonly|read|readarray|mapfile|printf|let|for|getopts|function)\b)/,
  // A command whose name is computed, and may be any of those.
  /(^|[;&|\n])[ \t]*"?[$`]/,
];

/** The names of the kept functions and aliases that stand in some source, with a character for each byte. */
export function namesUsedIn(source: string, kept: Definitions): string[] {
  if (kept.size === 0) return [];
  const words = new Set(source.split(/[ \t\n;&|()<>`'"\\]+/));
  return [...words].filter((word) => kept.has(`function ${word}`) || kept.has(`alias ${word}`));
}

/** Listing the definitions takes longer than a small command does, so it is left out where none can change. */
export function mayDefine(command: string, kept: Definitions): boolean {
  return (
    DEFINES.some((way) => way.test(command)) ||
    namesUsedIn(Buffer.from(command).toString('latin1'), kept).length > 0
  );
}

/** Reads the output of `declare -p`, `declare -F`, `declare -f`, `alias -p` and `shopt -p`. */
export function parseDefinitions(listings: readonly string[]): Definitions {
  const [variables = '', names = '', functions = '', aliases = '', options = ''] = listings;
  const all = new Map<string, string>();
  for (const [, flags = '', name = '', value] of variables.matchAll(VARIABLE)) {
    if (flags.includes('x') || SHELL_VARIABLE.test(name)) continue;
    // A script that makes a variable read-only could otherwise be sourced only once.
    all.set(`variable ${name}`, `declare -${flags.replace('r', '') || '-'} ${name}${value}`);
  }
  for (const [name, source] of splitFunctions(names, functions)) {
    // The shell makes its own functions anew, such as those that stand for a project's `mvnw`.
    if (!RESERVED_COMMAND.test(name) && !source.includes('_kerf_')) all.set(`function ${name}`, source);
  }
  for (const [, name = '', value] of aliases.matchAll(ALIAS)) {
    if (!RESERVED_COMMAND.test(name)) all.set(`alias ${name}`, `alias -- ${shellQuote(name)}=${value}`);
  }
  for (const [line, long, short] of options.matchAll(OPTION)) all.set(`option ${long ?? short}`, line);
  return all;
}

/** A here-document may hold any line, so the functions are found by their names, which come in the same order. */
function splitFunctions(names: string, listing: string): [name: string, source: string][] {
  const text = `\n${listing}`;
  const starts: { name: string; start: number }[] = [];
  for (const [, name = ''] of names.matchAll(/^declare -\w+ (.+)$/gm)) {
    const start = text.indexOf(`\n${name} () \n{ \n`, starts.at(-1)?.start);
    if (start >= 0) starts.push({ name, start });
  }
  return starts.map(({ name, start }, index) => [name, text.slice(start, starts[index + 1]?.start).trim()]);
}

/**
 * Adds to `kept` what one command changed, and nothing else, so that commands run at once keep each other's.
 * `given` is what it started with, on top of `base`.
 */
export function keepDefinitions(
  kept: KeptDefinitions,
  base: Definitions,
  given: Definitions,
  after: Definitions,
): void {
  let bytes = 0;
  for (const source of kept.values()) bytes += source.length;
  for (const key of new Set([...given.keys(), ...after.keys()])) {
    const source = after.get(key);
    if (source === (given.get(key) ?? base.get(key))) continue;
    bytes -= kept.get(key)?.length ?? 0;
    kept.delete(key);
    if (source === undefined || source === base.get(key)) continue;
    if (source.length > DEFINITION_MAX_BYTES || bytes + source.length > DEFINITIONS_MAX_BYTES) continue;
    kept.set(key, source);
    bytes += source.length;
  }
}

/** Source that gives a new shell these definitions. */
export function definitionsSource(kept: Definitions): string {
  const of = (kind: string): string[] =>
    [...kept].flatMap(([key, source]) => (key.startsWith(`${kind} `) ? [source] : []));
  // A function may have been written with extglob on. Aliases come last, as its text has them expanded already.
  const functions = ['shopt -s extglob', ...of('function'), 'shopt -u extglob'];
  return [...of('variable'), ...functions, ...of('option'), ...of('alias')].join('\n');
}
