import type { SyntaxNode } from 'unbash';
import type { Output, Value } from './value.ts';

/** What is known of a shell at one point in a script. */
export interface TracedShellState {
  /** Every folder that it may be in. */
  cwds: readonly string[];
  /** The folders that it is still in if a `cd` failed. They join `cwds` when the `&&` chain ends. */
  stayed: readonly string[];
  /** Each variable's fields. One that is absent can't be known. `@` holds the positional parameters. */
  variables: Map<string, readonly Value[]>;
  functions: Map<string, SyntaxNode>;
  input: Output;
  /** Whether `*` matches names that start with a dot. */
  dotGlob: boolean;
  depth: number;
}

export function fork(state: TracedShellState): TracedShellState {
  const { variables, functions, depth } = state;
  return { ...state, variables: new Map(variables), functions: new Map(functions), depth: depth + 1 };
}

/** Merges branches, so that `state` holds only what is true whichever of them ran. */
export function merge(state: TracedShellState, ways: readonly TracedShellState[]): void {
  const [first = state] = ways;
  const agreed = [...first.variables].filter(([name, fields]) =>
    ways.every(({ variables }) => variables.get(name) === fields),
  );
  state.variables = new Map(agreed);
  state.functions = new Map(ways.flatMap(({ functions }) => [...functions]));
  state.cwds = [...new Set(ways.flatMap(({ cwds }) => cwds))];
  state.stayed = [...new Set(ways.flatMap(({ stayed }) => stayed))];
  state.dotGlob = ways.some(({ dotGlob }) => dotGlob);
}

export function endChain(state: TracedShellState): void {
  state.cwds = [...new Set([...state.cwds, ...state.stayed])];
  state.stayed = [];
}
