import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { type Access, levelIn } from '../access.ts';
import { realPath, statOf } from '../paths.ts';

export interface Layout {
  access: Access;
  /** The folder that commands share as /tmp. */
  temporary: string;
  /** Caches and settings files, each with the path at which commands see it. */
  substitutes: readonly { source: string; path: string; writable: boolean }[];
  protectedPaths: readonly string[];
  sockets: readonly string[];
  network: boolean;
}

/** bubblewrap's arguments for the file system. No mount point is ever made in a folder of the user's. */
export function mountArguments({
  access,
  temporary,
  substitutes,
  protectedPaths,
  sockets,
  network,
}: Layout): string[] {
  // A path that has become a link since it was allowed opens nothing.
  const rules = access.rules().filter(({ path }) => statOf(path) && realPath(path) === path);
  const levelOf = (path: string): string => levelIn(rules, path);
  const mounts = new Map<string, string[]>();
  const sealed = new Set<string>();
  const bind = (flag: string, path: string, source = path): unknown => mounts.set(path, [flag, source, path]);
  const hide = (path: string): void => {
    if (!statOf(path)?.isDirectory()) bind('--ro-bind', path, '/dev/null');
    else sealed.add(path) && mounts.set(path, ['--tmpfs', path]);
  };
  /** A mount point can't be renamed, so neither can a folder on the way to a protected path. */
  const pinFolders = (path: string): void => {
    for (let folder = dirname(path); levelOf(folder) === 'write'; folder = dirname(folder)) {
      if (!mounts.has(folder) && statOf(folder)?.isDirectory()) bind('--bind', folder);
    }
  };

  for (const { path, level } of rules) {
    if (level === 'hidden') hide(path);
    else bind(level === 'write' ? '--bind' : '--ro-bind', path);
  }
  // Where the root's neighbours are hidden anyway, a write beside it should fail rather than vanish.
  if (levelOf(dirname(access.root)) === 'hidden') hide(dirname(access.root));
  // Tools expect to write in these. What they leave in the home folder goes with their shell.
  for (const path of [access.home, '/var/tmp', realPath(process.env.TMPDIR || '/tmp')]) {
    if (levelOf(path) !== 'hidden') continue;
    mounts.set(path, ['--tmpfs', path]);
    sealed.delete(path);
  }
  for (const [path, target] of access.toolchains.links) {
    if (levelOf(path) === 'hidden') mounts.set(path, ['--symlink', target, path]);
  }
  for (const { source, path, writable } of substitutes) {
    const fits = levelOf(path) === 'hidden' || (writable && levelOf(path) === 'read' && existsSync(path));
    if (fits) bind(writable ? '--bind' : '--ro-bind', path, source);
  }
  const resolver = realPath('/etc/resolv.conf');
  if (network && levelOf(resolver) === 'hidden') bind('--ro-bind-try', resolver);

  const readOnly = protectedPaths.map((path) => realPath(path)).filter((path) => levelOf(path) === 'write');
  const masked = [...access.denied, ...sockets].filter((path) => levelOf(path) !== 'hidden' && statOf(path));
  const isBelow = (folders: readonly string[], path: string): boolean =>
    folders.some((one) => one !== path && isWithin(one, path));
  for (const path of [...readOnly, ...masked]) if (!isBelow([...readOnly, ...masked], path)) pinFolders(path);
  for (const path of readOnly) if (statOf(path)) bind('--ro-bind', path);
  for (const path of masked) hide(path);
  for (const path of mounts.keys()) if (isBelow(masked, path) && mounts.delete(path)) sealed.delete(path);
  for (const path of access.shared) {
    if (!isBelow(masked, path)) pinFolders(path);
    bind('--ro-bind-try', path);
  }

  if (levelOf('/tmp') === 'hidden') {
    // Commands can write in the shared /tmp, so nothing deeper than its own entries is mounted on it.
    for (const path of [...mounts.keys()]) {
      const [entry] = /^\/tmp\/[^/]+/.exec(path) ?? [];
      if (entry && !mounts.has(entry)) mounts.set(entry, ['--tmpfs', entry]);
      const point = entry && temporary + entry.slice('/tmp'.length);
      if (point && statOf(point)?.isSymbolicLink()) rmSync(point);
    }
    bind('--bind', '/tmp', temporary);
    sealed.delete('/tmp');
  }
  return [
    ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
    ...[...mounts].sort(([a], [b]) => a.length - b.length).flatMap(([, flags]) => flags),
    ...[...sealed].flatMap((path) => ['--remount-ro', path]),
  ];
}

/** The host's Unix sockets that commands could see. A read-only mount does not stop a connection. */
export function hostSockets(access: Access): string[] {
  const names = new Set(readFileSync('/proc/net/unix', 'utf8').match(/(?<=\d )\/.*/g));
  return [...new Set([...names].map((name) => realPath(name)))]
    .filter(
      (path) => access.levelOf(path) !== 'hidden' && !isWithin('/dev', path) && statOf(path)?.isSocket(),
    )
    .sort();
}
