/** Escapes text for use in a regular expression. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`, 'g');
}
