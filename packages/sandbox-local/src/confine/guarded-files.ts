import { closeSync, constants, lstatSync, mkdirSync, openSync, readlinkSync, unlinkSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { SandboxError } from '@kerf/schema';
import { attempt, unlessMissing } from '../files/file-error.ts';
import { type Files, hostFiles } from '../files/host-files.ts';
import { readRange } from '../files/read-range.ts';
import { appendFile, O_PATH, writeTarget } from '../files/write-file.ts';
import type { Access } from './access.ts';
import { realPath, statOf } from './paths.ts';

const SYSTEM_FOLDERS = ['/proc', '/dev'];

interface Guard {
  access: Access;
  absolute(path: string): string;
  /** The protected paths that a write to `path` must stay clear of. */
  protectedFrom(path: string): Promise<readonly string[]>;
  /** Runs a write that has been allowed. */
  apply(write: () => void): void;
  /** Removes a folder from inside the sandbox, where no link that is swapped in meanwhile leads out. */
  removeTree(path: string): Promise<void>;
}

/** File operations in this process, which reach only what commands can. Any path can be looked at with `stat`. */
export function guardedFiles({ access, absolute, protectedFrom, apply, removeTree }: Guard): Files {
  function assertReadable(real: string): void {
    if (access.levelOf(real) !== 'hidden' && !SYSTEM_FOLDERS.some((folder) => isWithin(folder, real))) return;
    throw new Error('confinement hides it.');
  }
  function assertWritable(real: string): void {
    if (access.levelOf(real) !== 'write') throw new Error('confinement allows no writes there.');
  }
  async function change(verb: string, path: string, real: string, work: () => void): Promise<void> {
    // A Mac's file system ignores case.
    const fold = (name: string): string => (process.platform === 'darwin' ? name.toLowerCase() : name);
    const isProtected = (await protectedFrom(real)).some((one) => isWithin(fold(one), fold(real)));
    attempt(verb, path, () => {
      assertWritable(real);
      if (isProtected) throw new Error("confinement protects hooks, git's config and Kerf's settings.");
      apply(work);
    });
  }
  function makeFolder(real: string): void {
    if (statOf(real)) return;
    makeFolder(dirname(real));
    inFolderOf(real, (entry) => mkdirSync(entry));
  }

  const plain = hostFiles(absolute, (path, range) =>
    pinned(path, (held, real) => {
      assertReadable(real);
      return readRange(held, range);
    }),
  );
  return {
    ...plain,
    async writeFile(path, data, options) {
      const bytes = typeof data === 'string' ? Buffer.from(data) : data;
      const real = realPath(absolute(path));
      await change('write', path, real, () => {
        makeFolder(dirname(real));
        inFolderOf(real, (entry) =>
          writeTarget(entry, lstatSync(entry, { throwIfNoEntry: false }), bytes, options?.mode),
        );
      });
    },
    async appendFile(path, data) {
      const real = realPath(absolute(path));
      await change('add to', path, real, () => exactly(real, (held) => appendFile(held, data)));
    },
    async remove(path, options) {
      const stat = await plain.stat(path, { followLinks: false });
      if (!stat) return;
      const real = resolve(realPath(dirname(absolute(path))), basename(path));
      await change('remove', path, real, () => {
        if (stat.type !== 'directory') unlessMissing(() => inFolderOf(real, unlinkSync));
        else if (!options?.recursive)
          throw new SandboxError(`Can't remove ${path}: it is a folder. Remove it recursively.`);
      });
      if (stat.type === 'directory') await removeTree(real);
    },
    async *walk(directory, options) {
      const real = realPath(absolute(directory));
      if (access.levelOf(real) === 'hidden') return;
      for await (const name of plain.walk(real, options)) {
        if (access.levelOf(`${real}/${name}`) !== 'hidden') yield name;
      }
    },
  };
}

/** The host's own file operations, except in `scratch`, where a command could have planted a link for a log to follow. */
export function exceptIn(scratch: string, plain: Files, guarded: Files): Files {
  const filesFor = (path: string): Files => (isWithin(scratch, path) ? guarded : plain);
  return {
    ...plain,
    readBytes: (path, range) => filesFor(path).readBytes(path, range),
    writeFile: (path, data, options) => filesFor(path).writeFile(path, data, options),
    appendFile: (path, data) => filesFor(path).appendFile(path, data),
    remove: (path, options) => filesFor(path).remove(path, options),
  };
}

/**
 * A running command could swap a folder for a link between a check and a use. On Linux, `work` therefore gets a name
 * that stays with the file that was found, along with that file's real path.
 */
function pinned<T>(path: string, work: (held: string, real: string) => T): T {
  if (process.platform !== 'linux') return work(realPath(path), realPath(path));
  const file = openSync(path, constants.O_RDONLY | O_PATH);
  try {
    return work(`/proc/self/fd/${file}`, readlinkSync(`/proc/self/fd/${file}`));
  } finally {
    closeSync(file);
  }
}

function exactly<T>(expected: string, work: (held: string) => T): T {
  return pinned(expected, (held, real) => {
    if (real !== expected) throw new Error('it was moved meanwhile. Try again.');
    return work(held);
  });
}

function inFolderOf<T>(real: string, work: (entry: string) => T): T {
  return exactly(dirname(real), (held) => work(`${held}/${basename(real)}`));
}
