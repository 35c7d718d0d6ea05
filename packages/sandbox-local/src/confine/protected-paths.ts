import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { codeOf } from '../files/file-error.ts';
import { entriesOf, linkTarget, statOf, textOf } from './paths.ts';

/** The lines that `git init`, `git clone`, `git remote add` and setting a name write. None names a program. */
const PLAIN_CONFIG =
  /^\s*(\[(core|user|extensions|(remote|branch) "[^"\\]*")\]|(repositoryformatversion|filemode|autocrlf|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|objectformat|refstorage|name|email|url|fetch|remote|merge) = (?!.*::)[^\\]*)?\s*$/i;

/**
 * A mount can protect only what exists, and a placeholder would show in the user's tree. So a protected path that is
 * missing, or is reached through a link, is compared with how it was, and put back when a command has changed it.
 */
export interface PathGuard {
  /** Whether any path was made, removed or replaced, which also undoes a mount on it. */
  changed(): boolean;
  /** Moves what was planted out of the tree, and says what it did. */
  restore(): string[];
}

interface Step {
  path: string;
  identity: number | undefined;
  link: string | undefined;
  /** False for a folder on the way, which a command may make. */
  isProtected: boolean;
}

/** `newRepository` is a `.git` that does not exist yet: a command may make it, but not with hooks or programs. */
export function guardPaths(
  paths: readonly string[],
  {
    isWritable,
    asideFolder,
    newRepository,
  }: { isWritable(path: string): boolean; asideFolder: string; newRepository?: string },
): PathGuard {
  const places = new Set<string>();
  for (const path of newRepository ? [...paths, newRepository] : paths) {
    for (let place = path; place !== '/' && isWritable(dirname(place)); place = dirname(place))
      places.add(place);
  }
  const steps = [...places].sort().map((path): Step => {
    const stat = statOf(path);
    const link = stat?.isSymbolicLink() ? linkTarget(path) : undefined;
    return { path, identity: stat?.ino, link, isProtected: paths.includes(path) };
  });

  function setAside(path: string): string {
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
    return `Confined commands may not create or replace ${path}, so it was moved to ${target}.`;
  }

  function disarm(folder: string): string[] {
    const hooks = `${folder}/hooks`;
    const planted = statOf(hooks)?.isDirectory()
      ? entriesOf(hooks).flatMap(({ name }) => (name.endsWith('.sample') ? [] : `${hooks}/${name}`))
      : [hooks];
    const notes = [...planted, `${folder}/commondir`, `${folder}/config.worktree`]
      .filter(statOf)
      .map(setAside);
    const config = `${folder}/config`;
    const stat = statOf(config);
    const lines = stat?.isFile() && stat.nlink === 1 ? textOf(config)?.split('\n') : undefined;
    if (stat && !lines?.every((line) => PLAIN_CONFIG.test(line))) {
      notes.push(setAside(config));
      writeFileSync(config, '[core]\n\trepositoryformatversion = 0\n\tbare = false\n', { flag: 'wx' });
    }
    return notes;
  }

  return {
    changed: () => steps.some(({ path, identity }) => statOf(path)?.ino !== identity),
    restore: () =>
      // Folders come before what is in them, so nothing is moved through a planted link.
      steps.flatMap(({ path, identity, link, isProtected }) => {
        const stat = statOf(path);
        if (link !== undefined) {
          if (linkTarget(path) === link) return [];
          const note = stat
            ? setAside(path)
            : `Confined commands may not remove ${path}, so it was put back.`;
          symlinkSync(link, path);
          return [note];
        }
        // What existed is held by a mount, so only the user can have replaced it.
        if (!stat || identity !== undefined) return [];
        if (path === newRepository) return stat.isDirectory() ? disarm(path) : [setAside(path)];
        return isProtected || stat.isSymbolicLink() ? [setAside(path)] : [];
      }),
  };
}
