import { posix } from 'node:path';
import { listNames } from '../listing.ts';
import { fork } from '../state.ts';
import { commandText, type Value } from '../value.ts';
import { type Invocation, readArguments } from './program.ts';
import { isRemoteEffect, remoteEffectOf, subcommandPlaces } from './remote-effects.ts';

const RELEASE_SCRIPT = /publish|release|deploy|push|upload|ship/i;
const MAKE_VARIABLE = /^(?:export +)?(\w+) *[:?]*= *(.*)/gm;
const MAKE_RULE =
  /^([^\s#:=][^:=\n]*)::?(?![:=])([^;\n]*);?(.*(?:\n(?:\t.*|#.*|(?:if|else|endif).*|(?=\n)))*)/gm;
const MAX_VARIABLE_DEPTH = 3;
const RUNNER =
  /^((npm|pnpm|yarn|bun|bundle|mise|asdf|direnv) (exec|dlx|x)|(uv|poetry|pipenv|pipx|pdm|hatch|rye|conda) run|uv tool run) /;
const RUNNER_OPTIONS = 'p= n= w= package= with= from= python= group= extra= spec= name= workspace=';

/**
 * Follows the scripts of `package.json` and the recipes of a Makefile that a command runs. They are the project's
 * own, so only what they send to a remote counts, unless a script's name says that it makes a release.
 */
export async function traceProjectScripts(invocation: Invocation): Promise<void> {
  const { name, args } = invocation;
  if (PACKAGE_MANAGER.test(name) || (name === 'node' && args[0]?.text === '--run'))
    await tracePackageScript(invocation);
  else if (name === 'make') await traceMake(invocation);
}

async function tracePackageScript(invocation: Invocation): Promise<void> {
  const { args, command, trace } = invocation;
  const words = args.map(({ text }) => text);
  if (words[0] === 'publish') return;
  const folder = readArguments(args, 'C= prefix= dir= cwd=').values('C prefix dir cwd').at(-1);
  const cwd = posix.resolve(command.cwd, folder?.text ?? '.');
  const [manifest = ''] = (await listNames(trace.site, ['cat', 'package.json'], cwd)) ?? [];
  const scripts = scriptsIn(manifest);
  for (const place of scriptPlaces(words)) {
    const name = words[place] ?? '';
    const passed = commandText(args.slice(place + 1).filter(({ text }) => text !== '--'));
    for (const stage of ['pre', '', 'post']) {
      const text = scripts[stage + name];
      if (typeof text !== 'string') continue;
      await follow(invocation, stage ? text : `${text} ${passed}`, cwd, RELEASE_SCRIPT.test(name));
    }
  }
}

function scriptsIn(manifest: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(manifest.trim()).scripts);
  } catch {
    return {};
  }
}

/** The Makefile is read as text, because even `make -n` runs parts of it. */
async function traceMake(invocation: Invocation): Promise<void> {
  const { args, command, trace } = invocation;
  const given = readArguments(args, 'C= f= directory= file=');
  if (given.has('n dry-run')) return;
  const cwd = posix.resolve(command.cwd, ...given.values('C directory').map(({ text }) => text));
  const named = given.values('f file').map(({ text }) => text);
  const files = named.length > 0 ? named : ['GNUmakefile', 'makefile', 'Makefile'];
  const [written = ''] = (await listNames(trace.site, ['cat', '--', ...files], cwd)) ?? [];
  const rules = rulesIn(written);
  const goals = given.operands.map(({ text }) => text).filter((word) => !/=|^\d+$/.test(word));
  const first = rules.flatMap(({ targets }) => targets).find((target) => !/^\.|%/.test(target));

  // The set grows while it is walked.
  const wanted = new Set(goals.length > 0 ? goals : [first]);
  for (const target of wanted) {
    for (const { needs, recipe } of rules.filter(({ targets }) => targets.includes(target ?? ''))) {
      for (const each of needs) wanted.add(each);
      for (const line of recipe) await follow(invocation, line, cwd);
    }
  }
}

function rulesIn(makefile: string): { targets: string[]; needs: string[]; recipe: string[] }[] {
  const text = makefile.replace(/^\uFEFF|\r/g, '').replaceAll('\\\n', ' ');
  const variables = new Map([...text.matchAll(MAKE_VARIABLE)].map(([, name, value]) => [name, value]));
  variables.set('MAKE', 'make');
  const expand = (words: string, depth = 0): string =>
    words.replace(/\$\$|\$\((\w+)\)|\$\{(\w+)\}/g, (whole, round?: string, curly?: string) => {
      if (whole === '$$') return '$';
      const value = depth < MAX_VARIABLE_DEPTH ? variables.get(round ?? curly) : undefined;
      return value === undefined ? `\${${round ?? curly}}` : expand(value, depth + 1);
    });
  const wordsOf = (words: string): string[] => expand(words).match(/\S+/g) ?? [];
  return [...text.matchAll(MAKE_RULE)].map(([, targets = '', needs = '', body = '']) => ({
    targets: wordsOf(targets),
    needs: wordsOf(needs.replace(/#.*/, '')),
    recipe: `\t${body}`
      .split('\n')
      .flatMap((line) => (/^\t\s*\S/.test(line) ? expand(line).replace(/^[\s@+-]+/, '') : [])),
  }));
}

async function follow(
  { trace, state, script }: Invocation,
  text: string,
  cwd: string,
  keepsAll = false,
): Promise<void> {
  // Scripts may call each other in a ring.
  const key = `${cwd}\0${text}`;
  if (trace.followed.has(key)) return;
  trace.followed.add(key);
  const [start, uncalled] = [trace.commands.length, new Set(trace.uncalled.keys())];
  await script({ text }, { ...fork(state), cwds: [cwd] });
  if (keepsAll) return;
  const remote = trace.commands.splice(start).filter(({ danger }) => isRemoteEffect(danger));
  trace.commands.push(...remote);
  for (const body of trace.uncalled.keys()) if (!uncalled.has(body)) trace.uncalled.delete(body);
}

const PACKAGE_MANAGER: RegExp = /^(npm|pnpm|yarn|bun)$/;

/** The command that a package manager or a launcher is told to run, if it is told one. */
export function commandRunBy({ name, args }: Invocation): readonly Value[] | undefined {
  const words = args.map(({ text }) => text);
  const after = (start: number): Value[] =>
    readArguments(args.slice(start), RUNNER_OPTIONS, { inOrder: true }).operands;
  if (/^(uvx|corepack)$/.test(name)) return after(0);
  if (name === 'yarn' && words[0] === 'workspace') return [{ text: name }, ...args.slice(2)];
  for (const place of subcommandPlaces(words)) {
    const [runner] = RUNNER.exec([name, ...words.slice(place)].join(' ')) ?? [];
    if (runner) return after(place + runner.trim().split(' ').length - 1);
  }
  // These launchers run an installed program by its bare name. Only a program that reaches a remote is traced.
  const isModule = name.startsWith('python') && words.includes('-m');
  const places = isModule ? [words.indexOf('-m') + 1] : PACKAGE_MANAGER.test(name) ? scriptPlaces(words) : [];
  const start = places.find((place) => remoteEffectOf(words[place] ?? '', args.slice(place + 1)));
  return start === undefined ? undefined : args.slice(start);
}

function scriptPlaces(words: readonly string[]): number[] {
  return subcommandPlaces(words).flatMap((place) => {
    if (!/^run(-script)?$/.test(words[place] ?? '')) return [place];
    return subcommandPlaces(words.slice(place + 1)).map((offset) => place + 1 + offset);
  });
}
