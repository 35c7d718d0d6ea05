import {
  accessSync,
  chmodSync,
  close,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  ftruncateSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { isInstalledFile } from '@kerf/sandbox/files';
import { mayHaveAttributes } from './extended-attributes.ts';
import { codeOf } from './file-error.ts';
import { assertRegular } from './read-range.ts';

/** Linux's flag that finds a file without opening it. Node has no name for it. */
export const O_PATH = 0o10000000;
const MAX_LINKS = 40;
/** The folder is read-only, the owner can't be given, the file is a mount point, or there are no hard links. */
const CANNOT_REPLACE = new Set(['EACCES', 'EPERM', 'EINVAL', 'EROFS', 'EBUSY', 'EXDEV', 'ENOTSUP', 'ENOSYS']);

/** Replaces a file atomically, or writes it in place where a replacement would be another file. */
export function writeFile(path: string, bytes: Uint8Array, mode: number | undefined): void {
  const { target, stat } = followLinks(path);
  if (!stat) mkdirSync(dirname(target), { recursive: true });
  writeTarget(target, stat, bytes, mode);
}

/** Like `writeFile`, where the folder exists and `stat` is the target's own. It follows no link. */
export function writeTarget(
  target: string,
  stat: Stats | undefined,
  bytes: Uint8Array,
  mode: number | undefined,
): void {
  if (!stat) {
    replace(target, bytes, mode);
    return;
  }
  assertRegular(stat);
  // A rename would succeed on a file that its owner has made read-only.
  accessSync(target, constants.W_OK);
  // The other names of an installed file are in pnpm's or uv's store and in other projects, and must not change.
  if (stat.nlink > 1 && isInstalledFile(realpathSync.native(target))) {
    replace(target, bytes, mode ?? stat.mode & 0o7777);
    return;
  }
  if (stat.nlink === 1) {
    try {
      const write = mayHaveAttributes(target) ? rewriteAside : replace;
      freeingLater(target, () => write(target, bytes, mode ?? stat.mode & 0o7777, stat));
      return;
    } catch (error) {
      if (!CANNOT_REPLACE.has(codeOf(error))) throw error;
    }
  }
  overwrite(target, bytes, mode ?? stat.mode & 0o7777);
}

export function appendFile(path: string, bytes: Uint8Array): void {
  const file = openSync(path, constants.O_WRONLY | constants.O_APPEND | constants.O_NONBLOCK);
  try {
    writeFileSync(file, bytes);
  } finally {
    closeSync(file);
  }
}

/** Unlike `realpath`, this also follows a link whose target is still to be made. */
function followLinks(path: string): { target: string; stat: Stats | undefined } {
  let target = path;
  for (let links = 0; links < MAX_LINKS; links++) {
    const stat = lstatSync(target, { throwIfNoEntry: false });
    if (!stat?.isSymbolicLink()) return { target, stat };
    const next = readlinkSync(target);
    target = next.startsWith('/') ? next : `${dirname(target)}/${next}`;
  }
  throw Object.assign(new Error('too many links'), { code: 'ELOOP' });
}

/** Freeing a replaced file can take as long as writing the new one. Holding it leaves that to the thread pool. */
function freeingLater(target: string, write: () => void): void {
  const old = process.platform === 'linux' ? openSync(target, O_PATH | constants.O_NOFOLLOW) : undefined;
  try {
    write();
  } finally {
    if (old !== undefined) close(old, () => {});
  }
}

function replace(target: string, bytes: Uint8Array, mode: number | undefined, owner?: Stats): void {
  const draft = temporaryBeside(target);
  const file = openSync(draft, 'wx', mode === undefined ? 0o666 : 0o600);
  try {
    try {
      if (owner) fchownSync(file, owner.uid, owner.gid);
      fill(file, bytes);
      // Last, because a write and a change of owner both clear the set-id bits.
      if (mode !== undefined) fchmodSync(file, mode);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/**
 * Gives the file itself the new bytes, so that it keeps its extended attributes and its access list, even those that
 * this user could not set. A whole copy stands under its name meanwhile, so that a kill never leaves it half written.
 */
function rewriteAside(target: string, bytes: Uint8Array, mode: number, owner: Stats): void {
  const aside = temporaryBeside(target);
  linkSync(target, aside);
  try {
    // With an access list, the group's bits are its mask. On the copy they would open the file to the whole group.
    replace(target, bytes, mode & ~0o070, owner);
    try {
      overwrite(aside, bytes, mode);
    } catch (error) {
      // A program that is running can only be replaced.
      if (codeOf(error) === 'ETXTBSY') {
        chmodSync(target, mode);
        return;
      }
      renameSync(aside, target);
      throw error;
    }
    renameSync(aside, target);
  } finally {
    rmSync(aside, { force: true });
  }
}

function temporaryBeside(target: string): string {
  return `${dirname(target)}/.kerf-${Math.random().toString(36).slice(2)}.tmp`;
}

function overwrite(target: string, bytes: Uint8Array, mode: number): void {
  const file = openSync(target, constants.O_RDWR | constants.O_NOFOLLOW);
  try {
    const before = readFileSync(file);
    try {
      fill(file, bytes);
      if ((fstatSync(file).mode & 0o7777) !== mode) fchmodSync(file, mode);
      ftruncateSync(file, bytes.length);
    } catch (error) {
      // Nothing was cut off yet, so the old bytes fit even on a full disk.
      ftruncateSync(file, before.length);
      fill(file, before);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}

function fill(file: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, bytes.length - done, done);
}
