import { posix } from 'node:path';
import { lookUp } from '../expand-word.ts';
import type { TracedCommand } from '../trace.ts';
import {
  isKnown,
  joinValues,
  type Output,
  printing,
  sliceValue,
  TEMPORARY,
  unknown,
  type Value,
} from '../value.ts';
import { type Invocation, type ProgramAnalysers, readArguments } from './program.ts';

const STEERS_PROGRAMS =
  /^(LD_|DYLD_|GIT_|BASH|XDG_|LESS|NODE_|PYTHON|PERL)|(PATH|PAGER|_OPTIONS)$|^(ENV|HOME|PS4|PROMPT_COMMAND)$/;

/** Some variables make a program that only reads run other code. */
export function noteVariable(name: string, command: TracedCommand): void {
  if (STEERS_PROGRAMS.test(name)) command.changes = true;
}

async function changeFolder({ name, args, command, state, trace, use }: Invocation): Promise<Output> {
  const [operand] = readArguments(args).operands;
  const variable = name === 'popd' ? ' pushed' : operand ? 'OLDPWD' : 'HOME';
  const target = operand && operand.text !== '-' ? operand : (lookUp(variable, state)?.[0] ?? unknown('~-'));
  const path = posix.resolve(command.cwd, target.text);
  use('name', [isKnown(target) ? { text: path } : target]);
  if (!isKnown(target)) return printing();
  const exists =
    path === TEMPORARY || trace.made.has(path) || (await trace.site.host.realpath(path)) !== undefined;
  if (!exists) state.stayed = [...state.stayed, command.cwd];
  state.variables.set('OLDPWD', [{ text: command.cwd }]);
  if (name === 'pushd') state.variables.set(' pushed', [{ text: command.cwd }]);
  if (name === 'popd') state.variables.delete(' pushed');
  state.cwds = [path];
  return printing();
}

function forget({ args, state, command }: Invocation): undefined {
  for (const { text } of args) {
    state.variables.delete(text);
    noteVariable(text, command);
  }
}

function declare({ args, command, state }: Invocation): undefined {
  const given = readArguments(args);
  for (const operand of given.operands) {
    const [name = ''] = operand.text.split('=', 1);
    noteVariable(name, command);
    if (operand.guess?.startsWith('*')) command.changes = true;
    if (given.has('n l u i')) state.variables.delete(name);
  }
}

function linesIn(value: Value): Value[] | undefined {
  if (!isKnown(value)) return [value];
  const lines = value.text.split(/\\n|\\0(?!\d)|\n/).filter(Boolean);
  return lines.some((line) => line.includes('\\')) ? undefined : lines.map((text) => ({ text }));
}

function printf(invocation: Invocation): Output | undefined {
  const [format, ...rest] = invocation.args;
  if (format?.text === '-v') return forget(invocation);
  if (format && !format.text.includes('%')) return async () => linesIn(format);
  const eachOnALine = /^%s\\[n0]$/.test(format?.text ?? '') || (format?.text === '%s' && rest.length === 1);
  return eachOnALine ? async () => rest : undefined;
}

/** What a shell does itself, and small programs that take no file. */
export const BUILTINS: ProgramAnalysers = {
  'cd pushd popd': changeFolder,
  'export declare typeset local readonly': declare,
  'read unset mapfile readarray getopts let': forget,
  printf,
  echo:
    ({ args }) =>
    async () =>
      linesIn(
        joinValues(
          args.filter(({ text }, index) => index > 0 || !/^-[neE]+$/.test(text)),
          ' ',
        ),
      ),
  pwd: ({ command }) => printing(command.cwd),
  'true false : exit return break continue wait sleep': () => printing(),
  'seq nproc whoami uname id expr': () => printing('0'),
  'type printenv ps pgrep df uptime free tty yes jobs dirs locale groups arch getconf': () => undefined,
  which: ({ args }) => printing(...readArguments(args).operands.map(({ text }) => `/usr/bin/${text}`)),
  'basename dirname': ({ name, args: [path, suffix] }) => {
    if (!path || !isKnown(path) || path.text.startsWith('-')) return undefined;
    return printing(name === 'dirname' ? posix.dirname(path.text) : posix.basename(path.text, suffix?.text));
  },
  'date hostname'({ args, command, use }) {
    const given = readArguments(args, 'd= date= r= f= file= s= set= I? v=');
    use('read', given.values('f file'));
    command.changes ||= given.has('s set F') || given.operands.some(({ text }) => !text.startsWith('+'));
    return printing('0');
  },
  'set shift'({ name, args, state }) {
    if (name === 'shift' || readArguments(args, 'o=').operands.length > 0) state.variables.delete('@');
    return printing();
  },
  shopt({ args, state }) {
    state.dotGlob ||= args.some(({ text }) => text === 'dotglob');
    return printing();
  },
  eval: ({ args, state, script }) =>
    script(joinValues(args, ' '), Object.assign(state, { depth: state.depth + 1 })),
  async trap({ args, script }) {
    const [action, ...signals] = readArguments(args).operands;
    if (signals.length > 0 && action?.text !== '-') await script(action);
    return printing();
  },
  async alias({ args, command, script }) {
    for (const arg of args.filter(({ text }) => text.includes('='))) {
      command.changes = true;
      await script(sliceValue(arg, arg.text.indexOf('=') + 1));
    }
    return undefined;
  },
};
