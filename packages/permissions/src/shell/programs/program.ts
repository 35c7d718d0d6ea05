import type { ShellState } from '../state.ts';
import type { PathUse, Trace, TracedCommand } from '../trace.ts';
import type { Output, Value } from '../value.ts';

/** One run of a program, as its model sees it. */
export interface Invocation {
  name: string;
  args: readonly Value[];
  /** Counts as only reading, until the model says otherwise. */
  command: TracedCommand;
  state: ShellState;
  trace: Trace;
  use(kind: PathUse['kind'], paths: readonly Value[], how?: Omit<PathUse, 'kind' | 'path'>): void;
  /** Traces a command that the program starts. */
  run(argv: readonly Value[], state?: ShellState): Promise<Output>;
  /** Traces shell text that the program runs. Text that can't be known asks. */
  script(text: Value | undefined, state?: ShellState): Promise<Output>;
}

/** Records what a program would do with its arguments, and gives its output where that can be known. */
export type Program = (invocation: Invocation) => Output | undefined | Promise<Output | undefined>;

export type Programs = Readonly<Record<string, Program>>;

export const HERE: readonly Value[] = [{ text: '.' }];

export function orHere(paths: readonly Value[]): readonly Value[] {
  return paths.length > 0 ? paths : HERE;
}
