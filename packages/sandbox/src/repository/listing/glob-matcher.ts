import { ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { runWithTimeout } from '../run-with-timeout.ts';

const PATH_TIME_LIMIT_MS = 1000;

/** Tests paths against a glob. With `anyDepth`, one that has no slash is matched against the file's name. */
export async function globMatcher(
  pattern: string,
  { anyDepth = false } = {},
): Promise<(path: string) => boolean> {
  const negated = /^!(?!\()/.test(pattern);
  const glob = pattern.slice(negated ? 1 : 0);
  const { default: picomatch } = await import('picomatch');
  try {
    // A bare parenthesis is part of a name, as in `app/(shop)/page.tsx`.
    const escaped = /[?*+@!]\(/.test(glob) ? glob : glob.replace(/(?<!\\)[()]/g, '\\$&');
    const rooted = anyDepth && !glob.includes('/') ? `**/${escaped}` : escaped;
    const matches = picomatch(withOptionalFolders(rooted), { dot: true, posix: true, flags: 's' });
    const test = mayBacktrack(glob) ? inTime(matches) : matches;
    return (path) => test(path) !== negated;
  } catch (error) {
    throw new ValidationError(`The glob ${pattern} is not valid: ${messageOf(error)}. Correct it.`);
  }
}

/** At the start of an alternative in braces, the library takes a double star for at least one folder. */
function withOptionalFolders(glob: string): string {
  return glob.replace(/(?<=[{,])\*\*\//g, '{,**/}');
}

/** Each star, group and repetition multiplies the time that a near miss takes. */
function mayBacktrack(glob: string): boolean {
  return glob.split(/\*+/).length > 5 || glob.split(/[{(]/).length > 5 || /[*+]\(|[)}\]]\+/.test(glob);
}

function inTime(matches: (path: string) => boolean): (path: string) => boolean {
  return (path) => {
    try {
      return runWithTimeout(PATH_TIME_LIMIT_MS, () => matches(path));
    } catch (cause) {
      throw new ValidationError('The glob takes too long to match. Simplify it.', { cause });
    }
  };
}
