import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import type { Aside } from './aside.ts';
import { entriesOf, realPath, statOf, textOf } from './paths.ts';

const PLAIN_SECTION =
  /^\s*\[(core|user|extensions|commit|index|lfs|(remote|branch|submodule) "[^"\\]*"|submodule)\]\s*$/i;
/** What git and editors write as a repository is made, cloned and given a name. None names a program. */
const PLAIN_KEYS = `
  repositoryformatversion filemode autocrlf bare logallrefupdates ignorecase precomposeunicode symlinks objectformat
  refstorage worktreeconfig sparsecheckout sparsecheckoutcone sparse name email url fetch tagopt mirror promisor
  partialclonefilter remote merge active vscode-merge-base gh-resolved`
  .trim()
  .split(/\s+/);
const PLAIN_SETTING = new RegExp(
  `^\\s*((${PLAIN_KEYS.join('|')}) = (?!.*::)[^\\\\]*|gpgsign = false)?\\s*$`,
  'i',
);

function hooksOf(gitDirectory: string): string[] {
  const hooks = `${gitDirectory}/hooks`;
  if (!statOf(hooks)?.isDirectory()) return [hooks].filter(statOf);
  return entriesOf(hooks).flatMap(({ name }) => (name.endsWith('.sample') ? [] : `${hooks}/${name}`));
}

/** The config files with a line that is not plain, each with the text that may stay. */
function armedConfigs(gitDirectory: string, root: string): { path: string; plain: string }[] {
  function isPlain(line: string): boolean {
    // A submodule names its work tree.
    const workTree = /^\s*worktree = ([^\\"#;]+)$/.exec(line)?.[1];
    if (workTree) return isWithin(root, realPath(resolve(gitDirectory, workTree)));
    return PLAIN_SECTION.test(line) || PLAIN_SETTING.test(line);
  }
  return [`${gitDirectory}/config`, `${gitDirectory}/config.worktree`].flatMap((path) => {
    const stat = statOf(path);
    const text = stat?.isFile() && stat.nlink === 1 ? textOf(path) : undefined;
    if (!stat || text?.split('\n').every(isPlain)) return [];
    const kept = (text ?? '')
      .split(/\n(?=\s*\[)/)
      .map((section) => section.split('\n'))
      .filter(([header = '']) => PLAIN_SECTION.test(header))
      .flat()
      .filter(isPlain);
    return { path, plain: `${kept.join('\n')}\n` };
  });
}

/** A git directory's hooks, and its config files with a setting that could name a program. */
export function armedPaths(gitDirectory: string, root: string): string[] {
  return [...hooksOf(gitDirectory), ...armedConfigs(gitDirectory, root).map(({ path }) => path)];
}

/** Sets aside the hooks of a git directory that a command made, and keeps only the plain lines of its config. */
export function disarm(
  gitDirectory: string,
  root: string,
  aside: Aside,
  isUnchanged: (path: string) => boolean = () => false,
): string[] {
  const stays = (path: string): boolean => isUnchanged(path) || aside.isPutBack(path);
  const notes = hooksOf(gitDirectory).flatMap((path) => (stays(path) ? [] : aside.take(path)));
  for (const { path, plain } of armedConfigs(gitDirectory, root)) {
    if (stays(path)) continue;
    notes.push(`${aside.take(path)} Its remotes, branches and user were kept.`);
    writeFileSync(path, plain, { flag: 'wx' });
  }
  return notes;
}
