import { posix } from 'node:path';
import type { Host } from './host.ts';
import type { PermissionOptions } from './options.ts';
import { privatePathsOf } from './private-paths.ts';
import { escapeRegExp } from './wildcard.ts';

/** The places that the rules know, each an absolute path with its links followed. */
export interface Folder {
  root: string;
  free: readonly string[];
  settings: readonly string[];
  private: readonly string[];
  /** Matches the private paths and all below them, in one pass, since a search asks about every file. */
  privatePattern: RegExp;
}

/** The places as the options name them. Only the links in private paths have been resolved. */
export function namedFolder(options: PermissionOptions): Folder {
  const root = posix.resolve(options.root);
  const resolve = (paths: readonly string[] = []): string[] => paths.map((path) => posix.resolve(root, path));
  const privatePaths = privatePathsOf(options);
  return {
    root,
    free: resolve(options.freePaths),
    settings: resolve(options.settingsPaths),
    private: privatePaths,
    privatePattern: new RegExp(`^(${privatePaths.map(escapeRegExp).join('|')})(/|$)`, 'i'),
  };
}

export async function locateFolder(named: Folder, host: Host): Promise<Folder> {
  const follow = linkFollower(host);
  const [root, free, settings] = await Promise.all([
    follow(named.root),
    Promise.all(named.free.map(follow)),
    Promise.all(named.settings.map(follow)),
  ]);
  return { ...named, root, free, settings };
}

/** Returns a function that resolves the links in an absolute path, even one whose end does not exist. */
export function linkFollower(host: Host): (path: string) => Promise<string> {
  const seen = new Map<string, Promise<string>>();
  const look = async (path: string): Promise<string> => {
    if (/^\/+$/.test(path)) return '/';
    // `link/..` is the parent of the link's target, so the path must not be normalised first.
    const climbs = /\/\.\.(\/|$)/.test(path);
    const real = climbs ? undefined : await host.realpath(path);
    if (real !== undefined) return real;
    const joined = posix.join(await follow(posix.dirname(path)), posix.basename(path));
    return climbs ? follow(joined) : joined;
  };
  const follow = (path: string): Promise<string> => {
    const found = seen.get(path) ?? look(path);
    seen.set(path, found);
    return found;
  };
  return follow;
}

export function isWithin(directory: string, path: string): boolean {
  return path === directory || path.startsWith(directory === '/' ? '/' : `${directory}/`);
}

/** A path as a resource: relative inside the root, and absolute outside. */
export function resourceOf({ root }: Folder, path: string): string {
  const absolute = posix.resolve(root, path);
  if (absolute === root) return '.';
  return isWithin(root, absolute) ? absolute.slice(root === '/' ? 1 : root.length + 1) : absolute;
}

export function isDevice(path: string): boolean {
  return /^\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+)$/.test(path);
}

/** A folder that never asks, and happens to contain the project, does not exempt the project. */
export function isFree({ root, free }: Folder, resource: string): boolean {
  const inside = !posix.isAbsolute(resource);
  const path = inside ? posix.join(root, resource) : resource;
  return free.some((directory) => isWithin(directory, path) && !(inside && isWithin(directory, root)));
}
