import { symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Aside } from './aside.ts';
import { disarm } from './disarm.ts';
import { identityOf, linkTarget, statOf } from './paths.ts';

/**
 * A mount can protect only what exists, and a placeholder would show in the user's tree. So a protected path that is
 * missing, or is reached through a link, is compared with how it was, and put back when a command has changed it.
 */
export interface PathGuard {
  /** Whether any path was made, removed or replaced, which also undoes a mount on it. */
  changed(): boolean;
  /** Moves what was planted out of the tree, and says what it did. */
  restore(): string[];
}

interface Step {
  path: string;
  identity: string | undefined;
  link: string | undefined;
  /** False for a folder on the way, which a command may make. */
  isProtected: boolean;
}

/** `newRepository` is a `.git` that does not exist yet: a command may make it, but not with hooks or programs. */
export function guardPaths(
  paths: readonly string[],
  {
    isWritable,
    aside,
    newRepository,
  }: { isWritable(path: string): boolean; aside: Aside; newRepository?: string },
): PathGuard {
  const places = new Set<string>();
  for (const path of newRepository ? [...paths, newRepository] : paths) {
    for (let place = path; place !== '/' && isWritable(dirname(place)); place = dirname(place))
      places.add(place);
  }
  const steps = [...places].sort().map((path): Step => {
    const stat = statOf(path);
    const link = stat?.isSymbolicLink() ? linkTarget(path) : undefined;
    return { path, identity: identityOf(path), link, isProtected: paths.includes(path) };
  });

  const move = aside.take;
  const disarmNew = (folder: string): string[] => [
    ...[`${folder}/commondir`].filter(statOf).map(move),
    ...disarm(folder, dirname(folder), aside),
  ];

  return {
    changed: () => steps.some(({ path, identity }) => identityOf(path) !== identity),
    restore: () =>
      // Folders come before what is in them, so nothing is moved through a planted link.
      steps.flatMap(({ path, identity, link, isProtected }) => {
        if (aside.isPutBack(path)) return [];
        const stat = statOf(path);
        if (link !== undefined) {
          if (linkTarget(path) === link) return [];
          const note = stat ? move(path) : `Confined commands may not remove ${path}, so it was put back.`;
          symlinkSync(link, path);
          return [note];
        }
        // What existed is held by a mount, so only the user can have replaced it.
        if (!stat || identity !== undefined) return [];
        if (path === newRepository) return stat.isDirectory() ? disarmNew(path) : [move(path)];
        return isProtected || stat.isSymbolicLink() ? [move(path)] : [];
      }),
  };
}
