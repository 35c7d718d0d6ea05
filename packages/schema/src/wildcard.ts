import { escapeRegExp } from './text.ts';

/** Says whether a text fits a pattern. */
export type Matcher = (text: string) => boolean;

/**
 * Matches pieces in order with anything between them. Each is a regular expression of fixed width, so its first match
 * is as good as any, and there is no backtracking.
 */
function piecesMatcher(sources: readonly string[]): Matcher {
  const pieces = sources.map(
    (source, index) =>
      new RegExp(index === sources.length - 1 ? `${source}$` : source, index ? 'gsu' : 'ysu'),
  );
  return (written) => {
    const text = written.normalize();
    let position = 0;
    return pieces.every((piece) => {
      piece.lastIndex = position;
      const found = piece.test(text);
      position = piece.lastIndex;
      return found;
    });
  };
}

/**
 * `*` is any text and `?` is any one character. Two stars between slashes may also be no folder at all. An accent
 * matches whether it is composed with its letter or not.
 */
export function wildcardMatcher(pattern: string): Matcher {
  const tokens = pattern.normalize().match(/\/\*\*(?=\/)|\*+|\?|[^*?/]+|\//g) ?? [];
  const pieces = [''];
  for (const token of tokens) {
    if (token === '/**') pieces[pieces.length - 1] += '(?=/)';
    if (token.endsWith('*')) pieces.push('');
    else pieces[pieces.length - 1] += token === '?' ? '.' : escapeRegExp(token);
  }
  return piecesMatcher(pieces);
}
