import { isUtf8 } from 'node:buffer';
import { readMany } from '../../files/read-file.ts';
import { BOM } from '../../files/text.ts';
import { execBySpawn } from '../../processes/exec-output.ts';
import { asBuffer } from '../../secrets/redactor.ts';
import type { Workspace } from '../../workspace.ts';
import { lsFiles, splitNames } from '../git.ts';
import { nearestRepository, ownRepository, trackedButIgnored } from '../listing/git-files.ts';
import { IGNORE_FILE_MAX_BYTES } from '../listing/ignore-rules.ts';
import { type Listing, listFiles } from '../listing/list-files.ts';
import { toRaw } from '../raw-names.ts';

const WALK = ['--hidden', '--no-ignore-dot', '--glob=!.git'];
const PLAIN_PATH = /^[\w.][\w./-]{0,100}$/;
/** A glob that ends in a pattern for names which every glob syntax reads alike. */
const PLAIN_NAME = /^(?:[\w.*-]+\/)*(\*?[\w.-]+(?:\{\w+(?:,\w+)+\})?)$/;
const FOUND_BY_RIPGREP = '.git/info/exclude';

/** The tracked ignore files below the root, as of the first search. Their text is read anew each time. */
const innerRules = new WeakMap<Workspace, string[]>();

/** The flags with which ripgrep, started at the root, walks a folder as git would. `undefined` where it can't. */
export async function walkFlags(
  workspace: Workspace,
  {
    path = '.',
    glob = '',
    includeIgnored,
    signal,
  }: { path?: string; glob?: string; includeIgnored?: boolean; signal?: AbortSignal },
): Promise<string[] | undefined> {
  if (!PLAIN_PATH.test(path)) return undefined;
  const name = PLAIN_NAME.exec(glob)?.[1];
  if (glob && !name) return undefined;
  // A type, and not a glob: what a glob lets in is searched even if it is ignored.
  const narrowed = [
    ...WALK,
    ...allBut(path),
    ...(name ? [`--type-add=wanted:${name}`, '--type=wanted'] : []),
  ];
  if (includeIgnored) return [...narrowed, '--no-ignore'];
  const [repository, [config]] = await Promise.all([
    nearestRepository(workspace, path),
    read(workspace, ['.git/config']),
  ]);
  const settings = repository === '.' && (await ignoreSettings(workspace, config?.toString() ?? '', signal));
  if (!settings) return undefined;
  const { excludeFile, userFile, ignoreCase } = settings;
  const outer = [userFile, excludeFile].filter(Boolean);
  const rules = await read(workspace, [...outer, '.gitignore', ...(innerRules.get(workspace) ?? [])]);
  if (rules.some(readsOtherwise)) return undefined;
  return [
    ...narrowed,
    // It ignores case only in the files that it finds by itself.
    ignoreCase ? '--ignore-file-case-insensitive' : '--no-ignore-global',
    ...outer.filter((file) => file !== FOUND_BY_RIPGREP).map((file) => `--ignore-file=${file}`),
  ];
}

/** Raw names, among which are all the files that git lists and ripgrep's walk skips. */
export async function missedByWalk(
  workspace: Workspace,
  { listing, signal }: { listing?: Promise<Listing>; signal?: AbortSignal },
): Promise<string[]> {
  const place = ownRepository('.');
  if (!innerRules.has(workspace)) {
    const options = { signal, env: { ...place.env, GIT_LITERAL_PATHSPECS: '0' } };
    const { stdout } = await lsFiles(workspace, ['--', '*/.gitignore'], options);
    const paths = splitNames(stdout);
    innerRules.set(workspace, paths);
    if ((await read(workspace, paths)).some(readsOtherwise)) {
      return (await (listing ?? listFiles(workspace, { signal }))).files.map(toRaw);
    }
  }
  return (await listing)?.forced ?? trackedButIgnored(workspace, place, signal);
}

/**
 * Flags that skip each name that parts from `path` at some character. Given the folder itself, ripgrep would
 * search it even if it is ignored, and before version 15 it would misread the ignore files above it.
 */
function allBut(path: string): string[] {
  if (path === '.') return [];
  return [...`${path}/`].flatMap((character, index) => {
    const start = `--glob=!/${path.slice(0, index)}`;
    if (character === '/') return [`${start}?*`];
    return [`${start}[!${character}]*`, ...(index === 0 || start.endsWith('/') ? [] : [start])];
  });
}

async function read(workspace: Workspace, paths: readonly string[]): Promise<(Buffer | undefined)[]> {
  const contents = await readMany(workspace, paths, { maxBytes: IGNORE_FILE_MAX_BYTES });
  return contents.map((bytes) => bytes && asBuffer(bytes));
}

/**
 * Unlike git, ripgrep gives up at a line that is not UTF-8, expands braces, and has no classes such as `[:digit:]`.
 * Before version 15, it takes a byte order mark for part of the first rule.
 */
function readsOtherwise(rules: Buffer | undefined): boolean {
  return rules !== undefined && (!isUtf8(rules) || ['{', '[:', BOM].some((sign) => rules.includes(sign)));
}

// ripgrep guesses these from the text of the user's settings. It misses includes, and paths with spaces.
const ASK = `git rev-parse --git-path info/exclude
git config --path --default "\${XDG_CONFIG_HOME:-$HOME/.config}/git/ignore" core.excludesFile
git config --bool --default false core.ignoreCase`;

export interface IgnoreSettings {
  /** The repository's `info/exclude`. */
  excludeFile: string;
  /** The user's ignore file, or empty. */
  userFile: string;
  ignoreCase: boolean;
}

const known = new WeakMap<Workspace, { config: string; settings: IgnoreSettings }>();

/** What git ignores by, beside `.gitignore` files. It is asked again when `config`, the text of `.git/config`, changes. */
async function ignoreSettings(
  workspace: Workspace,
  config: string,
  signal?: AbortSignal,
): Promise<IgnoreSettings | undefined> {
  const last = known.get(workspace);
  if (last?.config === config) return last.settings;
  const { stdout } = await execBySpawn(workspace, ['sh', '-ec', ASK], { signal, inspects: true });
  const [, excludeFile, userFile = '', ignoreCase] = /^(.+)\n(.*)\n(true|false)\n$/.exec(stdout) ?? [];
  if (!excludeFile) return undefined;
  const settings = { excludeFile, userFile, ignoreCase: ignoreCase === 'true' };
  known.set(workspace, { config, settings });
  return settings;
}
