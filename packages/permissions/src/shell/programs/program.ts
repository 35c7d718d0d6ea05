import type { TracedShellState } from '../state.ts';
import type { PathUse, ShellTrace, TracedCommand } from '../trace.ts';
import type { Output, Value } from '../value.ts';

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
