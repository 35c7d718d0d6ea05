import {
  closeSync,
  constants,
  cpSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename } from 'node:path';
import { shellQuote } from '@kerf/sandbox/processes';
import { unlessThrown } from '@kerf/schema/parse';
import { codeOf } from '../files/file-error.ts';
import { statOf } from './paths.ts';

const MAX_HELD_FILES = 100;

/**
 * Where a protected path goes when it appears while a command runs. The system does not say who made it, so the user
 * is told how to put it back. Commands can't reach the folder, so only the user can do that.
 */
export interface Aside {
  /** Moves a path out of the tree, and gives a sentence for the model. */
  take(path: string): string;
  /** Whether this is the very file or folder that was taken from here. */
  isPutBack(path: string): boolean;
  /** Copies again each file that went to another file system while its program was still writing it. */
  catchUp(): void;
  close(): void;
}

export function createAside(folder: string, tellUser: (text: string) => void): Aside {
  /** Where each inode went. */
  const targets = new Map<string, string>();
  const held: { file: number; target: string; mtimeMs: number }[] = [];

  /** A file with a second name could be linked into place by a command. */
  function inodeOf(path: string): string | undefined {
    const stat = statOf(path);
    return stat && (stat.isDirectory() || stat.nlink === 1)
      ? `${path} ${stat.ino} ${stat.birthtimeMs}`
      : undefined;
  }

  function copyOut(path: string, target: string): void {
    if (statOf(path)?.isFile() && held.length < MAX_HELD_FILES) {
      const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      held.push({ file, target, mtimeMs: Number.NaN });
    }
    const filter = (source: string): boolean => !statOf(source)?.isFIFO() && !statOf(source)?.isSocket();
    cpSync(path, target, { recursive: true, verbatimSymlinks: true, filter });
    rmSync(path, { recursive: true, force: true });
  }

  function catchUp(): void {
    for (const one of held) {
      const stat = fstatSync(one.file);
      if (stat.mtimeMs === one.mtimeMs || !stat.isFile() || !statOf(one.target)) continue;
      one.mtimeMs = stat.mtimeMs;
      unlessThrown(() => writeFileSync(one.target, readFileSync(`/proc/self/fd/${one.file}`)));
    }
  }

  return {
    take(path) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const target = `${mkdtempSync(`${folder}/`)}/${basename(path)}`;
      const inode = inodeOf(path);
      let when = '';
      try {
        renameSync(path, target);
        if (inode) targets.set(inode, target);
      } catch (error) {
        if (codeOf(error) !== 'EXDEV') throw error;
        copyOut(path, target);
        when = ' once no command is running';
      }
      tellUser(
        `${path} appeared while a confined command was running. Commands may not make it, so Kerf moved it out. ` +
          `If it is yours, put it back${when} with: mv -T ${shellQuote(target)} ${shellQuote(path)}`,
      );
      return `Confined commands may not create or replace ${path}, so it was moved to ${target}.`;
    },
    isPutBack(path) {
      const target = targets.size > 0 && targets.get(inodeOf(path) ?? '');
      return Boolean(target && !statOf(target));
    },
    catchUp,
    close() {
      catchUp();
      for (const { file } of held.splice(0)) closeSync(file);
    },
  };
}
