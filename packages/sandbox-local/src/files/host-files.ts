import { lstatSync, realpathSync, type Stats, statSync, unlinkSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { FileStat, Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import { attempt, unlessMissing } from './file-error.ts';
import { readRange } from './read-range.ts';
import { removeTree } from './remove-tree.ts';
import { walk } from './walk.ts';
import { appendFile, writeFile } from './write-file.ts';

export type Files = Required<
  Pick<
    Workspace,
    'stat' | 'realpath' | 'readBytes' | 'writeFile' | 'remove' | 'readMany' | 'appendFile' | 'walk'
  >
>;

const FILES_BETWEEN_PAUSES = 256;

/** File operations on this host. They are synchronous: a trip to the thread pool costs more than they do. */
export function hostFiles(absolute: (path: string) => string, read = readRange): Files {
  const lookAt = (path: string, look: typeof statSync): Stats | undefined =>
    attempt('look at', path, () => unlessMissing(() => look(absolute(path), { throwIfNoEntry: false })));

  return {
    async stat(path, options) {
      const stat = lookAt(path, options?.followLinks === false ? lstatSync : statSync);
      return stat && { type: typeOf(stat), size: stat.size, mode: stat.mode & 0o7777, mtimeMs: stat.mtimeMs };
    },
    async realpath(path) {
      return attempt('resolve', path, () => unlessMissing(() => realpathSync.native(absolute(path))));
    },
    async readBytes(path, range) {
      return attempt('read', path, () => read(absolute(path), range));
    },
    async writeFile(path, data, options) {
      const bytes = typeof data === 'string' ? Buffer.from(data) : data;
      attempt('write', path, () => writeFile(absolute(path), bytes, options?.mode));
    },
    async appendFile(path, data) {
      attempt('add to', path, () => appendFile(absolute(path), data));
    },
    async remove(path, options) {
      const stat = lookAt(path, lstatSync);
      if (!stat?.isDirectory())
        attempt('remove', path, () => unlessMissing(() => unlinkSync(absolute(path))));
      else if (options?.recursive) await removeTree(absolute(path));
      else throw new SandboxError(`Can't remove ${path}: it is a folder. Remove it recursively.`);
    },
    async readMany(paths, options) {
      const contents: (Uint8Array | undefined)[] = [];
      for (const path of paths.map(absolute)) {
        try {
          contents.push(read(path, { length: options?.maxBytes }));
        } catch {
          contents.push(undefined);
        }
        if (contents.length % FILES_BETWEEN_PAUSES === 0) await setImmediate();
      }
      return contents;
    },
    async *walk(directory, options) {
      yield* walk(absolute(directory), options?.skip ?? []);
    },
  };
}

function typeOf(stat: Stats): FileStat['type'] {
  if (stat.isFile()) return 'file';
  if (stat.isDirectory()) return 'directory';
  return stat.isSymbolicLink() ? 'symlink' : 'other';
}
