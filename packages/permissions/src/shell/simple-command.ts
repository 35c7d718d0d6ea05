import type { Assignment, Command, Redirection } from 'unbash';
import { expandWhole, expandWord, expandWords } from './expand-word.ts';
import { invoke } from './invoke.ts';
import { noteVariable } from './programs/builtins.ts';
import { fork, merge, type TracedShellState } from './state.ts';
import { record, type ShellTrace, type TracedCommand } from './trace.ts';
import { joinValues, type Output, UNKNOWN_OUTPUT, type Value } from './value.ts';

/** Traces a command once for each folder that the shell may be in. */
export async function traceCommand(
  node: Command,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Output> {
  const ways = state.cwds.map((cwd) => ({ ...fork(state), cwds: [cwd] }));
  let output = UNKNOWN_OUTPUT;
  for (const way of ways) output = await traceIn(node, way, trace);
  merge(state, ways);
  return ways.length === 1 ? output : UNKNOWN_OUTPUT;
}

async function traceIn(node: Command, state: TracedShellState, trace: ShellTrace): Promise<Output> {
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const written = assignments.map(({ text }) => text).join(' ');
  const command = record(trace, written || ':', state.cwds[0] ?? '/');
  const words: Value[][] = [];
  for (const word of node.name ? [node.name, ...node.args] : []) {
    if (word.type === 'Word') words.push(await expandWords([word], state, trace));
    else words.push([await assign(word, command, state, trace)]);
  }
  const argv = words.flat();
  state.input = await applyRedirects(node.redirects, command, state, trace);

  const before = new Map(state.variables);
  for (const assignment of assignments) await assign(assignment, command, state, trace);
  if (argv.length === 0) return async () => (node.redirects.length > 0 ? undefined : []);
  const output = await invoke(argv, command, state, trace);
  if (written) command.spellings.push(`${written} ${command.text}`);
  for (const { name } of assignments) {
    const fields = before.get(name);
    if (fields) state.variables.set(name, fields);
    else state.variables.delete(name);
  }
  const diverted = node.redirects.some(({ operator, descriptor }) => operator.includes('>') && !descriptor);
  return diverted ? async () => [] : output;
}

async function assign(
  node: Assignment,
  command: TracedCommand,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Value> {
  const { name, value, index, append } = node;
  if (index) await trace.walk(index, fork(state));
  const fields =
    value.type === 'Word'
      ? [await expandWhole(value, state, trace)]
      : await expandWords(value.elements, state, trace);
  noteVariable(name, command);
  state.variables.set(name, index || append ? [{ text: `$${name}`, guess: '*' }] : fields);
  return joinValues([{ text: `${name}=` }, joinValues(fields, ' ')], '');
}

/** Adds the files that redirects open to a command, and gives what it would read as its input. */
export async function applyRedirects(
  redirects: readonly Redirection[],
  command: TracedCommand,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Output> {
  let { input } = state;
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') {
      const { text, parts } = redirect.body;
      input = linesOf(await expandWhole({ text: '', value: text, parts }, state, trace));
      continue;
    }
    const { target, operator } = redirect;
    if (!target) continue;
    const [part] = target.parts ?? [];
    if (operator === '<<<') input = linesOf(await expandWhole(target, state, trace));
    else if (
      operator === '<' &&
      target.parts?.length === 1 &&
      part?.type === 'ProcessSubstitution' &&
      part.script
    ) {
      input = await trace.walk(part.script, fork(state));
    } else {
      if (operator.startsWith('<')) input = UNKNOWN_OUTPUT;
      for (const path of await expandWord(target, state, trace)) {
        if (operator.endsWith('&') && /^(\d+-?|-)$/.test(path.text)) continue;
        if (operator.includes('<')) command.uses.push({ kind: 'read', path });
        if (operator.includes('>'))
          command.uses.push({ kind: 'edit', path, makes: 'file', destroys: !/>>|<>/.test(operator) });
      }
    }
  }
  return input;
}

function linesOf(value: Value): Output {
  if (value.guess !== undefined) return async () => [value];
  return async () =>
    value.text
      .replace(/\n$/, '')
      .split('\n')
      .map((text) => ({ text }));
}
