/** As a regular expression that matches just this text. */
export function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<!\\w)${escaped(word)}(?!\\w)`, 'g');
}
