/** Whether this UTF-16 offset lies between the two halves of a character. */
export function splitsCharacter(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** The first `length` UTF-16 units of `text`, or one fewer where that would split a character. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, splitsCharacter(text, length) ? length - 1 : length);
}

/** Such as `1 file` and `2 matches`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : /(ch|s)$/.test(noun) ? 'es' : 's'}`;
}

/** Escapes text for use in a regular expression. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
