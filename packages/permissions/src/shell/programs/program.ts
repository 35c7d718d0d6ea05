import type { TracedShellState } from '../state.ts';
import type { PathUse, ShellTrace, TracedCommand } from '../trace.ts';
import { type Output, sliceValue, type Value } from '../value.ts';

/** One invocation of a program, as its analyser sees it. */
export interface Invocation {
  name: string;
  args: readonly Value[];
  /** It counts as read-only until the analyser says otherwise. */
  command: TracedCommand;
  state: TracedShellState;
  trace: ShellTrace;
  use(kind: PathUse['kind'], paths: readonly Value[], how?: Omit<PathUse, 'kind' | 'path'>): void;
  /** Traces a command that the program starts. */
  run(argv: readonly Value[], state?: TracedShellState): Promise<Output>;
  /** Traces shell text that the program runs. Text that can't be known asks. */
  script(text: Value | undefined, state?: TracedShellState): Promise<Output>;
}

/** An analyser. It records what a program would do with its arguments, and returns its output if that can be known. */
export type ProgramAnalyser = (invocation: Invocation) => Output | undefined | Promise<Output | undefined>;

export type ProgramAnalysers = Readonly<Record<string, ProgramAnalyser>>;

export const HERE: readonly Value[] = [{ text: '.' }];

export function orHere(paths: readonly Value[]): readonly Value[] {
  return paths.length > 0 ? paths : HERE;
}

export interface Arguments {
  operands: Value[];
  /** Whether any of these options was given. They are named without dashes and separated by spaces. */
  has(names: string): boolean;
  values(names: string): Value[];
  /** Whether every option given is one of these. */
  only(names: string): boolean;
}

/**
 * Parses arguments as getopt does: in any order, bundled or abbreviated. `known` names options without dashes: `n=`
 * takes a value, and `i?` only an attached one. With `inOrder`, the first operand ends the options.
 */
export function readArguments(args: readonly Value[], known = '', { inOrder = false } = {}): Arguments {
  const takes = new Map(known.split(' ').map((name) => [name.replace(/[=?]$/, ''), name.at(-1)]));
  const given: [string, Value | undefined][] = [];
  const operands: Value[] = [];
  let ended = false;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as Value;
    const { text } = arg;
    if (ended || !/^-./.test(text)) {
      operands.push(arg);
      ended ||= inOrder;
    } else if (text === '--') ended = true;
    else if (text.startsWith('--')) {
      const [written = ''] = text.slice(2).split('=', 1);
      const name = takes.has(written)
        ? written
        : ([...takes.keys()].find((key) => key.startsWith(written)) ?? written);
      if (text.includes('=')) given.push([name, sliceValue(arg, written.length + 3)]);
      else given.push([name, takes.get(name) === '=' ? args[++index] : undefined]);
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = text.charAt(at);
        const attached = at + 1 < text.length && /[=?]/.test(takes.get(name) ?? '');
        if (attached) given.push([name, sliceValue(arg, at + 1)]);
        else given.push([name, takes.get(name) === '=' ? args[++index] : undefined]);
        if (attached) break;
      }
    }
  }
  const among = (names: string): typeof given => given.filter(([name]) => names.split(' ').includes(name));
  return {
    operands,
    has: (names) => among(names).length > 0,
    values: (names) => among(names).flatMap(([, value]) => value ?? []),
    only: (names) => among(names).length === given.length,
  };
}
