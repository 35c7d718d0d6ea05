import { posix } from 'node:path';
import { globMatcher } from '@kerf/sandbox/internal';
import { isBelow } from '../files/tree.ts';

/** Tests a real path, relative to the root, against files, folders and globs. Nothing outside the root is in scope. */
export async function scopeMatcher(scope: readonly string[]): Promise<(path: string) => boolean> {
  const patterns = scope.map((entry) => posix.normalize(entry).replace(/(?<=.)\/$/, ''));
  const matchersOf = (globs: string[]): Promise<((path: string) => boolean)[]> =>
    Promise.all(
      globs.map(async (glob) => {
        // `[id].ts` is a name more often than a pattern.
        const matches = /[*?{]/.test(glob) ? await globMatcher(glob, { anyDepth: true }) : undefined;
        return (path: string) => isBelow(glob, path) || Boolean(matches?.(path));
      }),
    );
  const allowed = await matchersOf(patterns.filter((pattern) => !pattern.startsWith('!')));
  const barred = await matchersOf(
    patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)),
  );
  return (path) =>
    !/^(\/|\.\.\/)/.test(path) && allowed.some((test) => test(path)) && !barred.some((test) => test(path));
}
