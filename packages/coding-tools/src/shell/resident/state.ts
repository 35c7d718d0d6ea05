import { shellQuote } from '@kerf/sandbox/processes';
import { asBuffer } from '@kerf/sandbox/secrets';
import { type Definitions, parseDefinitions } from './definitions.ts';

/** Linux starts no program that is given a variable of 128 KiB, and one with 2 MiB of them in all. */
const VARIABLE_MAX_BYTES = 100 * 1024;
const VARIABLES_MAX_BYTES = 512 * 1024;

/** A line of `export -p`, from bash, dash or BusyBox. */
const EXPORT =
  /^(?:declare -[a-z]+|export) (\w+)=((?:'[^']*'|"(?:[^"\\]|\\[\s\S])*"|\$'(?:[^'\\]|\\[\s\S])*'|\\.)*)$/gm;
const SET_BY_THE_SHELL = /^(_|_kerf_.*|PWD|SHLVL|SHELLOPTS|BASHOPTS)$/;

/** What a shell has when a command ends. A value is a word as the shell quoted it, with a character for each byte. */
export interface ShellState {
  /** Missing when the folder was removed. */
  cwd: string | undefined;
  variables: ReadonlyMap<string, string>;
  /** Only bash lists them, and only after a setup that ends with `LIST_DEFINITIONS`. */
  definitions?: Definitions;
}

export const LIST_DEFINITIONS = '_kerf_may_define=1';

/** How the variables differ from a new shell's. `undefined` unsets one. */
export type Exports = Map<string, string | undefined>;

export function parseState(bytes: Uint8Array): ShellState {
  const [folder = '', exported = '', call, , ...listings] = asBuffer(bytes)
    .toString('latin1')
    .split('\0', 10);
  // The file is overwritten in place, so listings that end with another number are those of an earlier call.
  const definitions = call && listings[5] === call ? parseDefinitions(listings) : undefined;
  const variables = new Map<string, string>();
  for (const [, name = '', value = ''] of exported.matchAll(EXPORT)) {
    if (!SET_BY_THE_SHELL.test(name)) variables.set(name, value);
  }
  return { cwd: Buffer.from(folder.slice(0, -1), 'latin1').toString() || undefined, variables, definitions };
}

/** Shell source that takes a new shell to `cwd`, or else to the root. */
export function enterFolder(cwd: string): string {
  return `_kerf_cd ${Buffer.from(shellQuote(cwd)).toString('latin1')}`;
}

/** The same, and gives the shell these variables and the environment of the project there. */
export function restoreState(cwd: string, exports: Exports): string {
  const lines = [...exports].map(([name, value]) =>
    // A read-only variable, such as UID, can only be marked.
    value === undefined ? `unset ${name}` : `command export ${name}=${value} || export ${name}`,
  );
  return [enterFolder(cwd), ...lines, '_kerf_use_project'].join('\n');
}

/**
 * Adds to `exports` what one command changed, and nothing else, so that commands run at once keep each other's.
 * `given` is what it started with, on top of `base`.
 */
export function keepChanges(exports: Exports, base: ShellState, given: Exports, after: ShellState): void {
  for (const name of new Set([...base.variables.keys(), ...given.keys(), ...after.variables.keys()])) {
    const value = after.variables.get(name);
    if (value === (given.has(name) ? given : base.variables).get(name)) continue;
    if (value === base.variables.get(name)) exports.delete(name);
    else if (fits(exports, name, value ?? '')) exports.set(name, value);
  }
}

function fits(exports: Exports, name: string, value: string): boolean {
  let total = name.length + value.length;
  for (const [other, kept = ''] of exports) if (other !== name) total += other.length + kept.length;
  return value.length <= VARIABLE_MAX_BYTES && total <= VARIABLES_MAX_BYTES;
}
