import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Matcher } from './wildcard.ts';

/** Whether a root-relative path is in scope. A folder covers all below it, and `!` takes files out. */
export function scopeMatcher(globs: readonly string[], root: string): Matcher {
  const matcherOf = (list: string[]): Matcher => {
    const relative = list.map((glob) => posix.relative(root, posix.resolve(root, glob)) || '**');
    return picomatch(
      relative.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    );
  };
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const included = matcherOf(wanted.length === 0 && unwanted.length > 0 ? ['**'] : wanted);
  const excluded = matcherOf(unwanted);
  return (path) => !posix.isAbsolute(path) && included(path) && !excluded(path);
}
