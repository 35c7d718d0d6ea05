import {
  type Dirent,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';

const MAX_LINKS = 40;

export function expand(path: string, root: string): string {
  return resolve(root, path.replace(/^~(?=\/|$)/, homedir));
}

/** An absolute path with every link followed, also where its end does not exist yet. */
export function realPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
  }
  const place = resolve(realPath(dirname(path), links), basename(path));
  const target = links < MAX_LINKS ? linkTarget(place) : undefined;
  if (target === undefined) return place;
  return realPath(target.startsWith('/') ? target : `${dirname(place)}/${target}`, links + 1);
}

export function linkTarget(path: string): string | undefined {
  return orNothing(() => readlinkSync(path));
}

/** Does not follow a last link. */
export function statOf(path: string): Stats | undefined {
  return orNothing(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** Text that differs once a path has been replaced. A new file may get the number of an old one, so its time counts. */
export function identityOf(path: string): string | undefined {
  const stat = statOf(path);
  return stat && `${stat.ino}:${stat.isDirectory() ? '' : stat.ctimeMs}`;
}

export function entriesOf(folder: string): Dirent[] {
  return orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Only a regular file is read, as a named pipe would block. */
export function textOf(path: string): string | undefined {
  if (!statOf(path) || !statOf(realPath(path))?.isFile()) return undefined;
  return orNothing(() => readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** What this user can't look at, a command can't use either. */
function orNothing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
