import { ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';

/** Each `*` in one name multiplies the time that a near miss takes. */
const MAX_STARS_IN_NAME = 6;

/** Tests paths against a glob. With `anyDepth`, one that has no slash is matched against the file's name. */
export async function globMatcher(
  pattern: string,
  { anyDepth = false } = {},
): Promise<(path: string) => boolean> {
  const negated = /^!(?!\()/.test(pattern);
  const glob = pattern.slice(negated ? 1 : 0);
  if (glob.split(/[/,|]/).some((name) => name.split(/\*+/).length - 1 > MAX_STARS_IN_NAME)) {
    throw new ValidationError(`A glob has at most ${MAX_STARS_IN_NAME} stars in one name. Simplify it.`);
  }
  const { default: picomatch } = await import('picomatch');
  try {
    // A bare parenthesis is part of a name, as in `app/(shop)/page.tsx`.
    const escaped = /[?*+@!]\(/.test(glob) ? glob : glob.replace(/(?<!\\)[()]/g, '\\$&');
    const rooted = anyDepth && !glob.includes('/') ? `**/${escaped}` : escaped;
    const matches = picomatch(withOptionalFolders(rooted), { dot: true, posix: true, flags: 's' });
    return (path) => matches(path) !== negated;
  } catch (error) {
    throw new ValidationError(`The glob ${pattern} is not valid: ${messageOf(error)}. Correct it.`);
  }
}

/** At the start of an alternative in braces, the library takes a double star for at least one folder. */
function withOptionalFolders(glob: string): string {
  return glob.replace(/(?<=[{,])\*\*\//g, '{,**/}');
}
