import type { ParserOptions } from 'oxc-parser';

export function parserOptions(path: string): ParserOptions {
  // JSX is common in files named `.js`.
  const lang = /\.[cm]?js$/i.test(path) ? 'jsx' : undefined;
  const sourceType = /\.[jt]sx?$/i.test(path) ? 'unambiguous' : undefined;
  return { lang, sourceType, preserveParens: false };
}
