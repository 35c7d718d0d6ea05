/** `text` as one word of any POSIX shell. No shell can hold a NUL. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Like `shellQuote`, for a shell that reads a line at a time and keeps a line break in `_nl`. */
export function oneLineWord(text: string): string {
  return shellQuote(text).replaceAll('\n', `'"$_nl"'`);
}
