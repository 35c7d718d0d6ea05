import { UNKNOWN_COMMAND } from '../trace.ts';
import { isKnown, type Value } from '../value.ts';
import { readArguments } from './program.ts';

export const PUSHES = "pushes to a remote, which undo can't take back";
const PUBLISHES = "publishes a package, which undo can't take back";
const CHANGES_REMOTE = "changes something on a remote, which undo can't take back";

/** By program, the subcommands that publish. A key may hold several names. */
const PUBLISHING: Readonly<Record<string, string>> = {
  'npm pnpm yarn bun':
    '(npm )?(pub|publ|publi|publis|publish|unpublish|deprecate|(dist-tags?|tag|owner) (add|set|rm|remove))',
  'changeset changesets lerna jsr deno vsce ovsx rush uv poetry hatch flit pdm rye pixi wasm-pack': 'publish',
  'semantic-release release-it np': '(?!version|changelog).*',
  nx: 'release',
  cargo: '(workspaces |ws )?publish|yank|owner|release .*(-x|--execute)',
  'twine maturin cabal stack luarocks conan anaconda': 'upload|publish',
  gem: 'push|yank',
  'nuget dotnet': '(nuget )?(push|delete)',
  'dart flutter': '(packages )?pub publish',
  mix: 'hex\\.(publish|retire)',
  pod: '(trunk|repo) push',
  goreleaser: '(release|publish)(?!.*--snapshot)',
};

/** For tools that take a list of tasks, the tasks that publish. */
const PUBLISHING_TASKS: Readonly<Record<string, string>> = {
  'mvn mvnw': '(\\S+:)?deploy(-file)?|site-deploy|release:(prepare|perform)|jib:build',
  'gradle gradlew sbt': '(\\S*:)?(publish(?!\\w*(Local|M2))\\w*|uploadArchives|jib)',
  rake: 'release',
  'python python3': 'upload',
  'make just task': 'publish|deploy|push|upload',
};

const CHANGING_REMOTE: Readonly<Record<string, string>> = {
  'docker podman nerdctl buildah docker-compose oras crane':
    '((image|manifest|compose) )?push|.* --push|.*push=true',
  'hg sl jj': '(git )?push',
  svn: 'commit|ci',
  helm: 'push|install|upgrade|uninstall|delete|rollback',
  kubectl: 'apply|create|delete|patch|replace|scale|drain',
  'terraform tofu pulumi cdk': 'apply|destroy|up|deploy',
  'vercel netlify wrangler firebase fly flyctl serverless': '(pages )?(deploy|publish)',
  'gh-pages': '.*',
};

const FORGE_READS =
  /^(search|browse|help|version|completion|status|config|alias|\S+ (view|(\w+-)?list|ls|status|diff|checks|checkout|clone|download|watch|get|verify|trace|lint|set-default))( |$)/;

export function isRemoteEffect(danger: string | undefined): boolean {
  return danger === PUSHES || danger === PUBLISHES || danger === CHANGES_REMOTE;
}

/** Why running a program would change something beyond this machine, as the end of a sentence about it. */
export function remoteEffectOf(name: string, args: readonly Value[]): string | undefined {
  const words = args.map(({ text }) => text);
  const line = words.join(' ');
  if (isTrial(name, words)) return undefined;
  if (/^(gh|glab) auth (token|status .*(-t|--show-token))/.test(`${name} ${line}`)) return 'may show secrets';
  if (/^(gh|glab)$/.test(name)) return changesForge(args) ? CHANGES_REMOTE : undefined;

  const task = patternFor(name, PUBLISHING_TASKS);
  const takesTasks = !name.startsWith('python') || line.includes('setup.py');
  if (task && takesTasks && words.some((word) => task.test(word))) return PUBLISHES;
  const [publishing, changing] = [patternFor(name, PUBLISHING), patternFor(name, CHANGING_REMOTE)];
  if (!publishing && !changing) return undefined;
  const commands = subcommandPlaces(words).map((start) => words.slice(start).join(' '));
  if (commands.some((text) => publishing?.test(text))) return PUBLISHES;
  if (commands.some((text) => changing?.test(text))) return CHANGES_REMOTE;
  return args[0]?.guess === '*' ? UNKNOWN_COMMAND : undefined;
}

/** Where the subcommand may stand: any word after an option may be that option's value. */
export function subcommandPlaces(words: readonly string[]): number[] {
  const places: number[] = [];
  for (const [index, word] of words.entries()) {
    if (/^[-+]/.test(word)) continue;
    places.push(index);
    if (!/^-[^=]+$/.test(words[index - 1] ?? '')) return places;
  }
  return [...places, words.length];
}

function patternFor(name: string, table: Readonly<Record<string, string>>): RegExp | undefined {
  const [, source] = Object.entries(table).find(([names]) => names.split(' ').includes(name)) ?? [];
  return source === undefined ? undefined : new RegExp(`^(${source})( |$)`, 's');
}

function isTrial(name: string, words: readonly string[]): boolean {
  const line = words.join(' ');
  if (/--no-dry-run|--dry-run[= ](false|none)/.test(line)) return false;
  if (words.some((word) => /^--(dry-?run(=\w+)?|help|preview)$/.test(word)) || line === '--version')
    return true;
  return /^(cargo|make|just|dart|flutter)$/.test(name) && words.includes('-n');
}

function changesForge(args: readonly Value[]): boolean {
  const known = 'R= repo= X= method= f= F= field= raw-field= input= H= header= q= jq= t= template=';
  const given = readArguments(args, known);
  const [group, endpoint] = given.operands.map(({ text }) => text);
  if (group === undefined) return false;
  if (group !== 'api') return !FORGE_READS.test(given.operands.map(({ text }) => text).join(' '));
  const fields = given.values('f F field raw-field');
  // Every GraphQL request is a POST, so only its text tells.
  if (endpoint === 'graphql')
    return (
      given.has('input') || fields.some((field) => !isKnown(field) || /mutation|^query=@/.test(field.text))
    );
  const method =
    given.values('X method').at(-1)?.text ?? (fields.length > 0 || given.has('input') ? 'POST' : 'GET');
  return !/^(GET|HEAD)$/i.test(method);
}
