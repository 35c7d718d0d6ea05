import { posix } from 'node:path';
import { ConfigError } from '@kerf/schema';
import type { Matcher } from '@kerf/schema/text';
import picomatch from 'picomatch';

/** Whether a root-relative path is in scope. A folder covers all below it, and `!` takes files out. */
export function scopeMatcher(entries: readonly string[], root: string): Matcher {
  const matcherOf = (list: string[]): Matcher =>
    picomatch(
      list
        .map((entry) => globOf(entry.normalize(), root.normalize()))
        .flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true, flags: 's' },
    );
  const wanted = entries.filter((entry) => !entry.startsWith('!'));
  const unwanted = entries.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1));
  const included = matcherOf(wanted.length === 0 && unwanted.length > 0 ? ['.'] : wanted);
  const excluded = matcherOf(unwanted);
  return (path) => !posix.isAbsolute(path) && included(path.normalize()) && !excluded(path.normalize());
}

function globOf(entry: string, root: string): string {
  const relative = posix.relative(root, posix.resolve(root, entry)) || '**';
  // It would match nothing, so with `!` it would protect nothing.
  if (`${relative}/`.startsWith('../'))
    throw new ConfigError(
      `The scope's entry ${entry} is outside the root, ${root}. Give it relative to that.`,
    );
  // In `app/(shop)/[sku]/*.tsx`, only the star is a pattern.
  const glob = relative.replace(/[()[\]|+^$"!]/g, '\\$&');
  return /^[^/]*[*?][^/]*$/.test(entry) ? `**/${glob}` : glob;
}
