import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { codeOf } from '../files/file-error.ts';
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

/** Moves a path out of the tree, into a new folder below `asideFolder`. It gives a sentence that says so. */
export function setAside(path: string, asideFolder: string): string {
  mkdirSync(asideFolder, { recursive: true, mode: 0o700 });
  const target = `${mkdtempSync(`${asideFolder}/`)}/${basename(path)}`;
  try {
    renameSync(path, target);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    const filter = (source: string): boolean => !statOf(source)?.isFIFO() && !statOf(source)?.isSocket();
    cpSync(path, target, { recursive: true, verbatimSymlinks: true, filter });
    rmSync(path, { recursive: true, force: true });
  }
  return `Confined commands may not create or replace ${path}, so it was moved to ${target}. If the user made it, tell them.`;
}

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

/** Whether a git directory has a hook, or a setting that could name a program. */
export function isArmed(gitDirectory: string, root: string): boolean {
  return hooksOf(gitDirectory).length > 0 || armedConfigs(gitDirectory, root).length > 0;
}

/** Sets aside the hooks of a git directory that a command made, and keeps only the plain lines of its config. */
export function disarm(gitDirectory: string, root: string, asideFolder: string): string[] {
  const notes = hooksOf(gitDirectory).map((path) => setAside(path, asideFolder));
  for (const { path, plain } of armedConfigs(gitDirectory, root)) {
    notes.push(`${setAside(path, asideFolder)} Its remotes, branches and user were kept.`);
    writeFileSync(path, plain, { flag: 'wx' });
  }
  return notes;
}
