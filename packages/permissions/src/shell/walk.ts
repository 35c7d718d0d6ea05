import { type AndOr, type For, forEachChild, type SyntaxNode, type While } from 'unbash';
import { expandWords } from './expand-word.ts';
import { applyRedirects, traceCommand } from './simple-command.ts';
import { endChain, fork, merge, type TracedShellState } from './state.ts';
import { flag, record, type ShellTrace, TooLarge } from './trace.ts';
import { type Output, UNKNOWN_OUTPUT, unknown, type Value } from './value.ts';

const MAX_DEPTH = 64;
const MAX_FOLDERS = 32;

/** Traces all that a node could run, down every branch, and leaves `state` as it would be afterwards. */
export async function walk(node: SyntaxNode, state: TracedShellState, trace: ShellTrace): Promise<Output> {
  if (state.depth > MAX_DEPTH || state.cwds.length > MAX_FOLDERS) throw new TooLarge();
  trace.spend(state.variables.size / 100);
  const [cwd = '/'] = state.cwds;
  switch (node.type) {
    case 'Command':
      return traceCommand(node, state, trace);
    case 'Script':
    case 'CompoundList': {
      const [error] = (node.type === 'Script' && node.errors) || [];
      if (error) flag(record(trace, '', cwd), `can't be parsed (${error.message})`);
      const outputs: Output[] = [];
      for (const statement of node.commands) outputs.push(await walk(statement, state, trace));
      return concatenate(outputs);
    }
    case 'Statement': {
      const output = await walk(node.command, node.background ? fork(state) : state, trace);
      endChain(state);
      return output;
    }
    case 'AndOr':
      return walkChain(node, state, trace);
    case 'Pipeline': {
      let { input } = state;
      for (const command of node.commands) {
        input = await walk(command, node.commands.length > 1 ? { ...fork(state), input } : state, trace);
      }
      return input;
    }
    case 'BraceGroup':
      return walk(node.body, state, trace);
    case 'Subshell':
      return walk(node.body, fork(state), trace);
    case 'Redirected': {
      const outer = state.input;
      const text = node.redirects.map(({ operator }) => operator).join(' ');
      for (const each of state.cwds) {
        state.input = await applyRedirects(node.redirects, record(trace, text, each), state, trace);
      }
      const output = await walk(node.command, state, trace);
      state.input = outer;
      return output;
    }
    case 'Function':
      // It outlives the call, and could stand in for a command that is known only to read.
      record(trace, `${node.name.value}()`, cwd).changes = true;
      state.functions.set(node.name.value, node.body);
      trace.uncalled.set(node.body, fork(state));
      return async () => [];
    case 'For':
      return walkLoop(node, node.name.value, await itemsOf(node, state, trace), state, trace);
    case 'While': {
      const name = variableRead(node);
      const lines = name === undefined ? undefined : await state.input();
      if (name !== undefined && lines) return walkLoop(node, name, lines, state, trace);
      // The body is walked twice, since a second iteration starts from what the first may have changed.
      await walkBranches(node, state, trace);
      return walkBranches(node, state, trace);
    }
    case 'Select':
      state.variables.delete(node.name.value);
      return walkBranches(node, state, trace);
    default:
      return walkBranches(node, state, trace);
  }
}

/** Each child may run or not, after any of those before it. */
async function walkBranches(node: SyntaxNode, state: TracedShellState, trace: ShellTrace): Promise<Output> {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => children.push(child));
  for (const child of children) {
    const taken = fork(state);
    await walk(child, taken, trace);
    merge(state, [state, taken]);
  }
  return UNKNOWN_OUTPUT;
}

async function walkChain(
  { commands, operators }: AndOr,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Output> {
  const ends: TracedShellState[] = [];
  const outputs: Output[] = [];
  for (const [index, command] of commands.entries()) {
    if (operators[index - 1] === '||') {
      merge(state, ends);
      endChain(state);
    }
    outputs.push(await walk(command, state, trace));
    trace.spend(ends.length / 100);
    ends.push(fork(state));
  }
  merge(state, ends);
  return operators.includes('||') ? UNKNOWN_OUTPUT : concatenate(outputs);
}

async function itemsOf(
  { wordlist }: For,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<readonly Value[]> {
  return wordlist ? expandWords(wordlist, state, trace) : (state.variables.get('@') ?? [unknown('$@')]);
}

async function walkLoop(
  { body }: For | While,
  name: string,
  items: readonly Value[],
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Output> {
  const outputs: Output[] = [];
  // With no items now, there may be some by the time that it runs.
  for (const item of items.length > 0 ? items : [{ text: name }]) {
    const round = fork(state);
    round.variables.set(name, [item]);
    outputs.push(await walk(body, round, trace));
    merge(state, [state, round]);
  }
  return concatenate(outputs);
}

/** The variable of a `while read line` loop. */
function variableRead({ clause, kind }: While): string | undefined {
  const command = clause.commands[0]?.command;
  if (kind !== 'while' || clause.commands.length > 1 || command?.type !== 'Command') return undefined;
  const words = [...command.prefix, command.name, ...command.suffix].map(
    (word) => word && 'text' in word && word.text,
  );
  return /^(?:IFS= )?read (?:-r |-d '' )*(\w+)$/.exec(words.join(' '))?.[1];
}

function concatenate(outputs: readonly Output[]): Output {
  return async () => {
    const all: (readonly Value[])[] = [];
    for (const output of outputs) {
      const lines = await output();
      if (!lines) return undefined;
      all.push(lines);
    }
    return all.flat();
  };
}
