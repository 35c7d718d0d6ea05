import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';

type Files = Pick<Workspace, 'stat' | 'realpath' | 'readBytes' | 'writeFile' | 'remove'>;

const nothing = (): undefined => undefined;

function fail(error: Error): never {
  throw new SandboxError(error.message, { cause: error });
}

export function files(absolute: (path: string) => string): Files {
  return {
    async stat(path, options) {
      const stat = await (options?.followLinks === false ? fs.lstat : fs.stat)(absolute(path)).catch(nothing);
      if (!stat) return undefined;
      const rest = stat.isSymbolicLink() ? 'symlink' : 'other';
      const type = stat.isFile() ? 'file' : stat.isDirectory() ? 'directory' : rest;
      return { type, size: stat.size, mode: stat.mode & 0o7777, mtimeMs: stat.mtimeMs };
    },
    realpath: async (path) => fs.realpath(absolute(path)).catch(nothing),
    async readBytes(path, { offset = 0, length = Infinity } = {}) {
      const file = absolute(path);
      if (!(await fs.stat(file).catch(fail)).isFile())
        throw new SandboxError(`${path} is not a regular file.`);
      return (await fs.readFile(file).catch(fail)).subarray(offset, offset + length);
    },
    writeFile: async (path, data, options) => write(absolute(path), data, options?.mode).catch(fail),
    remove: async (path, options) => fs.rm(absolute(path), { ...options, force: true }).catch(fail),
  };
}

async function write(path: string, data: Uint8Array | string, mode: number | undefined): Promise<void> {
  const real = await fs.realpath(path).catch((error) => (error.code === 'ENOENT' ? path : fail(error)));
  const dangling = await fs.readlink(real).catch(nothing);
  if (dangling) return write(resolve(dirname(real), dangling), data, mode);

  const before = await fs.stat(real).catch(nothing);
  if (before && !before.isFile()) throw new Error(`${path} is not a regular file.`);
  await fs.mkdir(dirname(real), { recursive: true });
  // A new file in its place would part from its other names.
  const draft = before && before.nlink > 1 ? real : `${real}.${randomUUID()}`;
  const kept = draft === real ? await fs.readFile(real) : undefined;
  try {
    await fs.writeFile(draft, data);
    const bits = mode ?? before?.mode;
    if (bits !== undefined) await fs.chmod(draft, bits);
    await fs.rename(draft, real);
  } catch (error) {
    await (kept ? fs.writeFile(real, kept) : fs.rm(draft, { force: true }));
    throw error;
  }
}
