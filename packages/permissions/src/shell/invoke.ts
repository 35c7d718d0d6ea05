import { posix } from 'node:path';
import { BUILTINS } from './programs/builtins.ts';
import { find } from './programs/find.ts';
import { git } from './programs/git/git.ts';
import { otherProgram } from './programs/other.ts';
import type { Invocation, ProgramAnalyser } from './programs/program.ts';
import { READERS } from './programs/readers.ts';
import { SEARCHERS } from './programs/searchers.ts';
import { TEXT_EDITORS } from './programs/text-editors.ts';
import { WRAPPERS } from './programs/wrappers.ts';
import { WRITERS } from './programs/writers.ts';
import { fork, merge, type TracedShellState } from './state.ts';
import { flag, record, type ShellTrace, TooLarge, type TracedCommand, UNKNOWN_COMMAND } from './trace.ts';
import { commandText, isKnown, type Output, spellingsOf, UNKNOWN_OUTPUT, type Value } from './value.ts';

const MAX_WRAPPERS = 64;
const SYSTEM_FOLDER = /^(\/usr(\/local)?|\/opt\/homebrew)?\/s?bin$/;

/** Fills in `command` with what running `argv` would do. */
export async function invoke(
  argv: readonly Value[],
  command: TracedCommand,
  state: TracedShellState,
  trace: ShellTrace,
  wrappers = 0,
): Promise<Output> {
  const [program, ...args] = argv;
  if (!program) return UNKNOWN_OUTPUT;
  if (wrappers > MAX_WRAPPERS) throw new TooLarge();
  trace.spend(args.length / 10);
  command.text = commandText(argv);
  if (!isKnown(program)) return flag(command, UNKNOWN_COMMAND) ?? UNKNOWN_OUTPUT;

  const body = wrappers === 0 ? state.functions.get(program.text) : undefined;
  if (body) {
    const inner = fork(state);
    inner.variables.set('@', args);
    trace.uncalled.delete(body);
    const output = await trace.walk(body, inner);
    merge(state, [inner]);
    state.variables.delete('@');
    return output;
  }

  // The file system of macOS finds `rm` for `RM`, and its GNU tools have a `g` in front.
  const name = posix
    .basename(program.text.replace(/^@([\w-]+)\/cli\b/, '$1'))
    .toLowerCase()
    .replace(/^g(?=(rm|sed|awk|find|xargs|timeout|tar)$)/, '')
    // `npx` and similar launchers take a version after the name.
    .replace(/(?<=.)@.*/, '');
  if (/^git-[a-z-]+$/.test(name))
    return invoke(
      [{ text: 'git' }, { text: name.slice('git-'.length) }, ...args],
      command,
      state,
      trace,
      wrappers + 1,
    );
  command.spellings.push(...spellingsOf(name, args));
  if (program.text.includes('/') && !SYSTEM_FOLDER.test(posix.dirname(program.text))) {
    command.changes = true;
    if (!/\/\.?s?bin\/[^/]+$/.test(program.text))
      command.uses.push({ kind: 'name', path: program, unprinted: true });
  }
  const invocation: Invocation = {
    name,
    args,
    command,
    state,
    trace,
    use(kind, paths, how) {
      for (const path of paths) if (path.text !== '-') command.uses.push({ kind, path, ...how });
    },
    run: (inner, within = state) =>
      inner.length === 0
        ? Promise.resolve(UNKNOWN_OUTPUT)
        : invoke(inner, record(trace, '', within.cwds[0] ?? command.cwd), within, trace, wrappers + 1),
    async script(text, within = fork(state)) {
      if (!text || !isKnown(text)) flag(command, UNKNOWN_COMMAND);
      // The known part of the text may still match a `deny` rule.
      return text ? trace.walkText(text.text, within) : UNKNOWN_OUTPUT;
    },
  };
  return (await (PROGRAMS.get(name) ?? otherProgram)(invocation)) ?? UNKNOWN_OUTPUT;
}

/** The programs whose arguments are understood. A key may hold several names. */
const PROGRAMS: ReadonlyMap<string, ProgramAnalyser> = new Map(
  [BUILTINS, READERS, SEARCHERS, TEXT_EDITORS, WRAPPERS, WRITERS, { find, 'git hub': git }]
    .flatMap((programs) => Object.entries(programs))
    .flatMap(([names, program]) => names.split(' ').map((name) => [name, program] as const)),
);
