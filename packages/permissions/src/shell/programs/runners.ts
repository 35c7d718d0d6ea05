import { listNames } from '../listing.ts';
import { commandText, type Value } from '../value.ts';
import { readArguments } from './arguments.ts';
import type { Invocation } from './program.ts';
import { remoteEffectOf, subcommandPlaces } from './remote-effects.ts';

const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
const RUNNER =
  /^((npm|pnpm|yarn|bun|bundle|mise|asdf|direnv) (exec|dlx|x)|(uv|poetry|pipenv|pipx|pdm|hatch|rye|conda) run|uv tool run) /;
const RUNNER_OPTIONS = 'p= n= w= package= with= from= python= group= extra= spec= name= workspace=';
const RELEASE_SCRIPT = /publish|release|deploy|push|upload|ship/i;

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

/** Follows a script of `package.json` whose name suggests that it sends something out. */
export async function traceReleaseScript({ name, args, command, trace, script }: Invocation): Promise<void> {
  if (!PACKAGE_MANAGER.test(name)) return;
  const words = args.map(({ text }) => text);
  const place = scriptPlaces(words).find((each) => RELEASE_SCRIPT.test(words[each] ?? ''));
  if (place === undefined || words[0] === 'publish') return;
  const [manifest = ''] = (await listNames(trace.site, ['cat', 'package.json'], command.cwd)) ?? [];
  const scripts = scriptsIn(manifest);
  const passed = commandText(args.slice(place + 1).filter(({ text }) => text !== '--'));
  for (const stage of ['pre', '', 'post']) {
    const text = scripts[stage + words[place]];
    if (typeof text === 'string') await script({ text: stage ? text : `${text} ${passed}` });
  }
}

function scriptPlaces(words: readonly string[]): number[] {
  return subcommandPlaces(words).flatMap((place) => {
    if (!/^run(-script)?$/.test(words[place] ?? '')) return [place];
    return subcommandPlaces(words.slice(place + 1)).map((offset) => place + 1 + offset);
  });
}

function scriptsIn(manifest: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(manifest.trim()).scripts);
  } catch {
    return {};
  }
}
