/** The first `length` UTF-16 units of `text`, or one fewer where that would split a character. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? length - 1 : length);
}
