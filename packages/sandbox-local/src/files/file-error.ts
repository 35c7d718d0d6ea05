import { KerfError, SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied. Check its mode and its owner.',
  EDQUOT: 'the disk quota is used up. Free some space and try again.',
  EEXIST: 'something else is in the way. Check the path.',
  EISDIR: 'it is a folder. Name a file in it.',
  ELOOP: 'its links form a loop. Mend or remove the link.',
  ENAMETOOLONG: 'the name is too long. Use a shorter one.',
  ENOENT: 'it does not exist. Check the path.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  ENOTDIR: 'a part of the path is a file, not a folder. Check the path.',
  EPERM: 'the system does not permit it. Check its owner and its flags.',
  EROFS: 'the file system is read-only. Write somewhere else.',
  ERR_FS_EISDIR: 'it is a folder.',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function fileError(verb: string, path: string, error: unknown): KerfError {
  if (error instanceof KerfError) return error;
  const cause = CAUSES[codeOf(error)] ?? messageOf(error);
  return new SandboxError(`Can't ${verb} ${path}: ${cause}`, { cause: error });
}

/** Does `work`, and turns its failure into a `SandboxError` about `path`. */
export function attempt<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(verb, path, error);
  }
}

/** What `look` finds, or `undefined` where the path leads to nothing. */
export function unlessMissing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error))) return undefined;
    throw error;
  }
}
