import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { execBySpawn } from '@kerf/sandbox/processes';
import { entriesOf, expand, realPath, statOf, textOf } from './paths.ts';
import { findProgram } from './probe.ts';

export interface Repository {
  /** The top of the work tree. */
  top: string;
  gitDirectory: string;
  /** Where objects, refs, hooks and config are. It differs from `gitDirectory` in a linked worktree. */
  commonDirectory: string;
}

export interface GitSetting {
  scope: string;
  file: string;
  key: string;
  value: string;
}

/** The repository that `root` lies in, if `accept` takes its top. It starts no process. */
export function locateRepository(root: string, accept: (top: string) => boolean): Repository | undefined {
  let top = root;
  while (top !== '/' && !statOf(`${top}/.git`)) top = dirname(top);
  if (top === '/' || !accept(top)) return undefined;
  const entry = `${top}/.git`;
  if (statOf(entry)?.isDirectory()) return { top, gitDirectory: entry, commonDirectory: entry };

  const gitDirectory = pathIn(entry, /^gitdir: (.+)/);
  if (!gitDirectory) return undefined;
  // Anyone can write a `.git` file, so it opens only a repository that points back at this folder.
  if (workTreeOf(gitDirectory) === top) return { top, gitDirectory, commonDirectory: gitDirectory };
  const commonDirectory = dirname(dirname(gitDirectory));
  const isLinked =
    pathIn(`${gitDirectory}/gitdir`) === entry && pathIn(`${gitDirectory}/commondir`) === commonDirectory;
  return isLinked && gitDirectory.startsWith(`${commonDirectory}/worktrees/`)
    ? { top, gitDirectory, commonDirectory }
    : undefined;
}

/** git's settings as they stand in `root`, with conditional includes worked out. Without git there are none. */
export async function readGitSettings(host: Workspace): Promise<GitSetting[]> {
  const git = findProgram('git', host.root);
  if (!git) return [];
  const { stdout } = await execBySpawn(
    host,
    [git, 'config', '--list', '-z', '--show-scope', '--show-origin'],
    { timeoutMs: 10_000 },
  );
  return [...stdout.matchAll(/([^\0]*)\0(?:file:)?([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(
    ([, scope = '', file = '', key = '', value = 'true']) => ({ scope, file, key, value }),
  );
}

/** Those of the paths that git ignores. Outside a repository, or without git, there are none. */
export function ignoredAmong(paths: readonly string[], root: string): string[] {
  const git = paths.length > 0 && findProgram('git', root);
  if (!git) return [];
  // Reading the index could start the program that `core.fsmonitor` names.
  const { stdout } = spawnSync(git, ['check-ignore', '--no-index', '--stdin', '-z'], {
    cwd: root,
    input: paths.join('\0'),
    encoding: 'utf8',
    timeout: 10_000,
  });
  return stdout?.match(/[^\0]+/g) ?? [];
}

/** The paths that decide which programs the user's own git runs. Some may not exist. */
export function gitControlPaths(
  repository: Repository | undefined,
  settings: readonly GitSetting[],
  root: string,
  nestedDirectories: readonly string[],
): string[] {
  const top = repository?.top ?? root;
  const paths = settings.flatMap(({ scope, file, key, value }) => {
    if (scope === 'command') return [];
    const source = resolve(top, file);
    if (key === 'core.hookspath') return [source, ...hookPaths(expand(value, top))];
    return /^include(if\..*)?\.path$/.test(key) ? [source, expand(value, dirname(source))] : [source];
  });
  if (repository) {
    const { gitDirectory, commonDirectory } = repository;
    if (gitDirectory !== `${top}/.git`) paths.push(`${top}/.git`);
    paths.push(...controlPathsOf(commonDirectory));
    // Worktrees outside the project are hidden, so git would take them for deleted and prune them.
    const worktrees = entriesOf(`${commonDirectory}/worktrees`).map(
      ({ name }) => `${commonDirectory}/worktrees/${name}`,
    );
    paths.push(
      ...worktrees.filter((folder) => folder !== gitDirectory && !nestedDirectories.includes(folder)),
    );
    if (gitDirectory !== commonDirectory) {
      paths.push(...['commondir', 'gitdir', 'config.worktree'].map((name) => `${gitDirectory}/${name}`));
      paths.push(...submodulePaths(`${gitDirectory}/modules`));
    }
  }
  return [...new Set(paths)];
}

function controlPathsOf(gitDirectory: string): string[] {
  return [
    ...['config', 'config.worktree', 'commondir'].map((name) => `${gitDirectory}/${name}`),
    ...hookPaths(`${gitDirectory}/hooks`),
    ...submodulePaths(`${gitDirectory}/modules`),
  ];
}

function submodulePaths(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (!entry.isDirectory()) return [];
    if (!existsSync(`${path}/HEAD`)) return submodulePaths(path);
    const top = workTreeOf(path);
    if (!top || !statOf(`${top}/.git`)) return controlPathsOf(path);
    return [...controlPathsOf(path), `${top}/.git`, ...configuredHooks(path, top)];
  });
}

function configuredHooks(gitDirectory: string, top: string): string[] {
  const hooks = /^\s*hookspath\s*=\s*"?([^"\r\n]+)/im.exec(textOf(`${gitDirectory}/config`) ?? '')?.[1];
  return hooks ? hookPaths(expand(hooks, top)) : [];
}

/** Where git finds the settings of a `.git`: its git directory, and any that it shares. */
export function gitDirectoriesOf(entry: string): string[] {
  const own = pathIn(entry, /^gitdir: (.+)/) ?? realPath(entry);
  const common = pathIn(`${own}/commondir`);
  return [own, ...(common ? [common] : [])].filter((folder) => statOf(folder)?.isDirectory());
}

/** The same paths as `gitControlPaths`, for a repository in a subfolder. */
export function nestedControlPaths(entry: string): string[] {
  const paths = gitDirectoriesOf(entry).flatMap((folder) => [
    ...controlPathsOf(folder),
    ...configuredHooks(folder, dirname(entry)),
  ]);
  return statOf(entry)?.isDirectory() ? paths : [entry, ...paths];
}

/** husky's hooks in `.husky/_` run the scripts one folder up, and a hook may be a link to a script in the tree. */
function hookPaths(folder: string): string[] {
  const linked = entriesOf(folder).filter((entry) => entry.isSymbolicLink());
  return [
    folder.replace(/(?<=\/\.husky)\/_$/, ''),
    ...linked.map(({ name }) => realPath(`${folder}/${name}`)),
  ];
}

function workTreeOf(gitDirectory: string): string | undefined {
  return pathIn(`${gitDirectory}/config`, /^\s*worktree\s*=\s*"?([^"\r\n]+)/m);
}

function pathIn(file: string, pattern = /(.+)/): string | undefined {
  const path = pattern.exec(textOf(file) ?? '')?.[1];
  return path && realPath(resolve(dirname(file), path));
}
