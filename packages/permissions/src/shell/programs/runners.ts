import type { Value } from '../value.ts';
import { readArguments } from './arguments.ts';
import type { Invocation } from './program.ts';
import { remoteEffectOf, subcommandPlaces } from './remote-effects.ts';

export const PACKAGE_MANAGER: RegExp = /^(npm|pnpm|yarn|bun)$/;
const RUNNER =
  /^((npm|pnpm|yarn|bun|bundle|mise|asdf|direnv) (exec|dlx|x)|(uv|poetry|pipenv|pipx|pdm|hatch|rye|conda) run|uv tool run) /;
const RUNNER_OPTIONS = 'p= n= w= package= with= from= python= group= extra= spec= name= workspace=';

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

export function scriptPlaces(words: readonly string[]): number[] {
  return subcommandPlaces(words).flatMap((place) => {
    if (!/^run(-script)?$/.test(words[place] ?? '')) return [place];
    return subcommandPlaces(words.slice(place + 1)).map((offset) => place + 1 + offset);
  });
}
