import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, matchesGlob, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gitWith, outputOf, splitNames } from '../../repository/git.ts';
import { parseIgnoreLine } from '../../repository/listing/ignore-rules.ts';
import { namesInput } from '../../repository/raw-names.ts';
import type { ExecOptions, Workspace } from '../../workspace.ts';
import { hostGit } from '../clone/host-git.ts';

const SETTINGS = [
  'user.name=Kerf',
  'user.email=kerf@localhost',
  'commit.gpgSign=false',
  'index.skipHash=false',
];

type Run = (args: string[], options?: ExecOptions) => Promise<string>;

/**
 * Makes a `.git` in `staging` that tracks and ignores what the source's repository does in that folder.
 * It is a new one, since the folder's own has hooks, stashes and settings that may hold credentials.
 */
export async function stageRepository(
  source: Workspace,
  staging: string,
  signal?: AbortSignal,
): Promise<void> {
  const run: Run = async (args, options) =>
    outputOf('copy the repository', await gitWith(source, SETTINGS, args, { ...options, signal })).replace(
      /\n$/,
      '',
    );
  const inStaging = { cwd: staging };
  const prefix = await run(['rev-parse', '--show-prefix']);
  const tree = await run(['rev-parse', '--verify', '--quiet', 'HEAD:./']).catch(() => undefined);

  const flags = ['--quiet', '--no-checkout', '--no-tags', '--depth=1', '--template=', '--origin=origin'];
  const clone = ['clone', ...flags, '--', pathToFileURL(source.root).href, '.'];
  if (prefix === '' && (await hostGit(clone, { cwd: staging, signal })).exitCode === 0) {
    await run(['remote', 'remove', 'origin'], inStaging);
    // Some versions leave origin/HEAD behind, pointing at nothing.
    await rm(join(staging, '.git/refs/remotes'), { recursive: true, force: true });
  } else {
    // Of a larger repository, only this folder's part may leave the host.
    const format = await run(['rev-parse', '--show-object-format']);
    const formats = { GIT_DEFAULT_HASH: format, GIT_DEFAULT_REF_FORMAT: 'files' };
    await run(['init', '--quiet', '--template='], { ...inStaging, env: formats });
    if (tree) {
      const objects = resolve(source.root, await run(['rev-parse', '--git-path', 'objects']));
      // Run in the source, it would write a temporary file there.
      const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
      await run(['pack-objects', '--revs', '--missing=allow-any', '.git/objects/pack/pack'], {
        ...inStaging,
        env,
        stdin: `${tree}\n`,
      });
      const commit = await run(['commit-tree', '-m', 'The last commit', tree], inStaging);
      await run(['update-ref', 'HEAD', commit], inStaging);
    }
  }
  if (tree) await run(['read-tree', 'HEAD'], inStaging);
  await matchCheckout(run, staging);

  const own = await run(['rev-parse', '--git-path', 'info/exclude']);
  await mkdir(join(staging, '.git/info'), { recursive: true });
  await writeFile(join(staging, '.git/info/exclude'), await outerRules(source.root, own, prefix));
}

/** Without this, converted line ends, modes that mean nothing and a sparse checkout would all show as changes. */
async function matchCheckout(run: Run, cwd: string): Promise<void> {
  for (const key of ['core.autocrlf', 'core.fileMode']) {
    const value = await run(['config', key]).catch(() => undefined);
    if (value) await run(['config', key, value], { cwd });
  }
  const list = async (options?: ExecOptions): Promise<string[]> =>
    splitNames(await run(['ls-files', '-t', '-z'], { ...options, encoding: 'latin1' }));
  const skipped = new Set(
    (await list()).filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2)),
  );
  if (skipped.size === 0) return;
  const names = (await list({ cwd })).map((entry) => entry.slice(2)).filter((name) => skipped.has(name));
  await run(['update-index', '--skip-worktree', '-z', '--stdin'], { cwd, stdin: namesInput(names) });
}

/** The ignore rules that reach the folder from outside it, the weakest first. */
async function outerRules(folder: string, excludeFile: string, prefix: string): Promise<string> {
  const names = prefix.split('/').slice(0, -1);
  const files = [
    { path: excludeFile, below: names },
    ...names.map((_, depth) => ({
      path: `${'../'.repeat(names.length - depth)}.gitignore`,
      below: names.slice(depth),
    })),
  ];
  const rules = files.map(async ({ path, below }) =>
    rulesInside(await readFile(resolve(folder, path), 'utf8').catch(() => ''), below),
  );
  return `${(await Promise.all(rules)).flat().join('\n')}\n`;
}

/** The rules of an ignore file, as one in a folder below it would have to say them. `below` is the way there. */
function rulesInside(text: string, below: readonly string[]): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  return lines.flatMap((line) => {
    const rule = parseIgnoreLine(line);
    if (!rule) return [];
    if (!rule.anchored) return line;
    return remainders(rule.pattern.split('/'), below).map((rest) => `${rule.negation}/${rest}`);
  });
}

/** What is left of a pattern once it has matched these folders. `**` may match any number of them. */
function remainders(parts: readonly string[], folders: readonly string[]): string[] {
  const [[part, ...later], [folder, ...deeper]] = [parts, folders];
  if (!part) return [];
  if (folder === undefined) return [parts.join('/')];
  if (part === '**') return [...new Set([...remainders(later, folders), ...remainders(parts, deeper)])];
  // With a letter in front, a wildcard matches a leading dot, as it does in git.
  return matchesGlob(`a${folder}`, `a${part}`) ? remainders(later, deeper) : [];
}
