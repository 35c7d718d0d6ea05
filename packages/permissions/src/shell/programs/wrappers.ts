import { posix } from 'node:path';
import { fork } from '../state.ts';
import { flag } from '../trace.ts';
import {
  isKnown,
  joinValues,
  type Output,
  sliceValue,
  splitAtBlanks,
  substitute,
  UNKNOWN_OUTPUT,
  unknown,
  type Value,
} from '../value.ts';
import { noteVariable } from './builtins.ts';
import { type Invocation, type ProgramAnalyser, type ProgramAnalysers, readArguments } from './program.ts';

const AS_ANOTHER_USER = "uses another user's rights";
const IN_ORDER = { inOrder: true };

/** A program that runs the rest of its arguments, after its options and `skipped` operands of its own. */
function wrapper(known: string, { skipped = 0, changes = false } = {}): ProgramAnalyser {
  return ({ args, command, run }) => {
    command.changes ||= changes;
    return run(readArguments(args, known, IN_ORDER).operands.slice(skipped));
  };
}

function env({ args, command, state, run, use }: Invocation): Promise<Output> {
  const given = readArguments(args, 'u= unset= C= chdir= S= split-string= P= a=', IN_ORDER);
  const rest = [...given.values('S split-string').flatMap(splitAtBlanks), ...given.operands];
  const inner = fork(state);
  const start = rest.findIndex(({ text }) => !/^(\w+=|-$)/.test(text));
  for (const setting of rest.slice(0, start < 0 ? undefined : start)) {
    const [name = ''] = setting.text.split('=', 1);
    noteVariable(name, command);
    inner.variables.set(name, [sliceValue(setting, name.length + 1)]);
  }
  use('name', given.values('C chdir'));
  inner.cwds = [posix.resolve(command.cwd, ...given.values('C chdir').map(({ text }) => text))];
  return run(start < 0 ? [] : rest.slice(start), inner);
}

async function shell({ name, args, command, state, script, use }: Invocation): Promise<Output | undefined> {
  const given = readArguments(args, 'o= O= rcfile= init-file=', IN_ORDER);
  const [first, ...rest] = given.operands;
  const inner = { ...fork(state), dotGlob: given.values('O').some(({ text }) => text === 'dotglob') };
  inner.variables.set('@', rest.slice(1));
  inner.variables.set('0', rest.slice(0, 1));
  if (given.has('version')) return undefined;
  const sourced = name === 'source' || name === '.';
  if (given.has('c') && !sourced) return script(first, inner);
  if (!first || given.has('s') || /^(-|\/dev\/stdin)$/.test(first.text)) {
    const lines = await state.input();
    return script(lines && joinValues(lines, '\n'), { ...inner, input: UNKNOWN_OUTPUT });
  }
  if (first.text.startsWith('/dev/fd/')) return script(undefined);
  command.changes ||= !given.has('n');
  use('read', [first], {
    unprinted: sourced ? first.text.endsWith('/bin/activate') : first.text.endsWith('.sh'),
  });
  use('maybe', rest);
  return undefined;
}

/** Runs a command on many items at once where they stand as whole arguments, and else on each. */
export async function runOnEach(
  { run, state }: Invocation,
  argv: readonly Value[],
  mark: string,
  items: readonly Value[],
): Promise<undefined> {
  const inner = (): typeof state => ({ ...fork(state), input: UNKNOWN_OUTPUT });
  const marked = argv.filter(({ text }) => text.includes(mark));
  if (
    marked.every(({ text }) => text === mark) &&
    marked.length < 2 &&
    !argv.some(({ text }) => /^-\w*c$/.test(text))
  ) {
    await run(
      argv.flatMap((arg) => (arg.text === mark ? items : arg)),
      inner(),
    );
  } else {
    // With no items now, there may be some by the time that it runs.
    for (const item of items.length > 0 ? items : [{ text: mark }]) {
      await run(
        argv.map((arg) => substitute(arg, mark, item)),
        inner(),
      );
    }
  }
}

async function xargs(invocation: Invocation): Promise<Output | undefined> {
  const { args, state, use, run } = invocation;
  const known =
    'I= J= i? replace? n= P= L= l? s= d= E= e? a= arg-file= max-args= max-procs= max-lines? delimiter= null';
  const given = readArguments(args, known, IN_ORDER);
  const argv = given.operands.length > 0 ? given.operands : [{ text: 'echo' }];
  use('read', given.values('a arg-file'));
  const lines = (given.has('a arg-file') ? undefined : await state.input()) ?? [unknown('…')];
  if (given.has('I J i replace'))
    return runOnEach(invocation, argv, given.values('I J i replace')[0]?.text ?? '{}', lines);
  const items = given.has('0 null') ? lines : lines.flatMap(splitAtBlanks);
  return run([...argv, ...items], { ...fork(state), input: UNKNOWN_OUTPUT });
}

/** Programs that run other commands. */
export const WRAPPERS: ProgramAnalysers = {
  env,
  xargs,
  'sh bash dash zsh ksh ash source .': shell,
  'builtin setsid busybox unbuffer chronic caffeinate': wrapper(''),
  nohup: wrapper('', { changes: true }),
  exec: wrapper('a='),
  'nice ionice': wrapper('n= c= adjustment='),
  stdbuf: wrapper('i= o= e= input= output= error='),
  timeout: wrapper('s= k= signal= kill-after=', { skipped: 1 }),
  'taskset chrt': wrapper('', { skipped: 1, changes: true }),
  'strace ltrace': wrapper('o= e= p= s=', { changes: true }),
  'npx pnpx bunx shx cross-env': (invocation) => {
    const { args, command, script } = invocation;
    command.changes = true;
    const given = readArguments(args, 'p= package= c= call=', IN_ORDER);
    const [text] = given.values('c call');
    return text ? script(text) : env({ ...invocation, args: given.operands });
  },
  time({ args, run, use }) {
    const given = readArguments(args, 'o= f= output= format=', IN_ORDER);
    use('edit', given.values('o output'));
    return run(given.operands);
  },
  command({ args, run }) {
    const given = readArguments(args, '', IN_ORDER);
    return run(given.has('v V') ? [{ text: 'which' }, ...given.operands] : given.operands);
  },
  watch: ({ args, script }) =>
    script(joinValues(readArguments(args, 'n= interval=', IN_ORDER).operands, ' ')),
  flock({ args, run, script, use }) {
    const [lock, ...rest] = readArguments(args, 'w= E= timeout=', IN_ORDER).operands;
    use('edit', lock ? [lock] : []);
    return rest[0]?.text === '-c' ? script(rest[1]) : run(rest);
  },
  parallel({ args, script }) {
    const { operands } = readArguments(args, 'j= jobs= n=', IN_ORDER);
    return script(joinValues([...operands.filter(({ text }) => text !== ':::'), unknown('{}')], ' '));
  },
  'sudo sudoedit doas pkexec run0'(invocation) {
    flag(invocation.command, AS_ANOTHER_USER);
    const known = 'u= g= h= p= C= D= R= T= U= user= group= host= prompt= chdir=';
    return env({ ...invocation, args: readArguments(invocation.args, known, IN_ORDER).operands });
  },
  async 'su runuser'({ args, command, script }) {
    for (const text of readArguments(args, 'c= command=').values('c command').filter(isKnown))
      await script(text);
    return flag(command, AS_ANOTHER_USER);
  },
};
