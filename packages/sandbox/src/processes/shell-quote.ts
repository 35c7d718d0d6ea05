/** `text` as one word of any POSIX shell. No shell can hold a NUL. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
