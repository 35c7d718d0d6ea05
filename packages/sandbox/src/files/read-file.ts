import { hash } from 'node:crypto';
import { SandboxError, ValidationError } from '@kerf/schema';
import { asBuffer } from '../secrets/redactor.ts';
import type { FileStat, Workspace } from '../workspace.ts';
import { missingPathError, type ResolvedPath } from './paths.ts';

/** The largest file that is read or changed as a whole. */
export const FILE_MAX_BYTES: number = 16 * 1024 * 1024;

const READS_AT_ONCE = 16;

/** SHA-256, in hexadecimal. */
export function hashBytes(bytes: Uint8Array): string {
  return hash('sha256', bytes);
}

/** Refuses anything but a regular file that exists. */
export async function statRegularFile(workspace: Workspace, located: ResolvedPath): Promise<FileStat> {
  const { stat, path } = located;
  if (!stat) throw await missingPathError(workspace, located);
  if (stat.type === 'file') return stat;
  if (stat.type === 'directory')
    throw new ValidationError(`${path} is a directory. List its files, then give the path of one.`);
  throw new ValidationError(
    `${path} is a pipe, socket or device, not a regular file. Give the path of a file.`,
  );
}

/** Reads a regular file of up to `FILE_MAX_BYTES`, and refuses anything else. */
export async function readWholeFile(workspace: Workspace, located: ResolvedPath): Promise<Buffer> {
  const { size } = await statRegularFile(workspace, located);
  if (size > FILE_MAX_BYTES) {
    throw new SandboxError(
      `${located.path} is too large: ${size} bytes, and the limit is 16 MiB. Search it, or use a shell command.`,
    );
  }
  const bytes = asBuffer(await workspace.readBytes(located.absolute));
  return workspace.buffers?.read(located, bytes) ?? bytes;
}

/** The first `maxBytes` of each file, with `undefined` for one that can't be read. */
export async function readMany(
  workspace: Workspace,
  paths: readonly string[],
  options: { maxBytes?: number } = {},
): Promise<(Uint8Array | undefined)[]> {
  if (workspace.readMany) return workspace.readMany(paths, options);
  const read = (path: string): Promise<Uint8Array | undefined> =>
    workspace.readBytes(path, { length: options.maxBytes }).catch(() => undefined);
  const contents: (Uint8Array | undefined)[] = [];
  for (let start = 0; start < paths.length; start += READS_AT_ONCE) {
    contents.push(...(await Promise.all(paths.slice(start, start + READS_AT_ONCE).map(read))));
  }
  return contents;
}
