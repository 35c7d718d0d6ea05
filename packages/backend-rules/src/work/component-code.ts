import type { Container } from './container.ts';

const SCRIPT = /<script\b[^>]*>[\s\S]*?<\/script>/g;
const STYLE_OR_COMMENT = /<style\b[\s\S]*?<\/style>|<!--[\s\S]*?-->/g;
/** An apostrophe in a word and the slashes of a URL are text in JSX, and open nothing. */
const COMMENT_OR_STRING =
  /(?<!:)\/\/.*|\/\*[\s\S]*?\*\/|(?<!\w)'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
/** Where markup holds code: a directive's value or `{{ }}` in Vue, and `{ }` in Svelte. */
const VUE_EXPRESSION = /(?=["'])(?<=\s(?:[@:#]|v-)[^\s=>]{0,100}=)(?:"[^"]*"|'[^']*')|\{\{[\s\S]*?\}\}/g;
const SVELTE_EXPRESSION = /\{(?:[^{}]|\{[^{}]*\})*\}/g;

/** A component's code, in its script and in its markup. Each has spaces for all else, so that positions hold. */
export function componentCode(text: string, { path, lines }: Container): { script: string; markup: string } {
  if (lines) {
    const inside = (line: string, index: number): string =>
      index + 1 >= lines.first && index < lines.last ? line : blank(line);
    return { script: withoutLiterals(text.split('\n').map(inside).join('\n')), markup: '' };
  }
  const markup = text.replace(SCRIPT, blank).replace(STYLE_OR_COMMENT, blank);
  return {
    script: only(SCRIPT, text),
    markup: only(path.endsWith('.vue') ? VUE_EXPRESSION : SVELTE_EXPRESSION, markup),
  };
}

function only(pattern: RegExp, text: string): string {
  let code = '';
  for (const { 0: part, index } of text.matchAll(pattern)) {
    // The first and last characters are the part's own marks, such as an attribute's quotes.
    code = `${code.padEnd(index)};${withoutLiterals(part.slice(1, -1))};`;
  }
  return code;
}

function withoutLiterals(code: string): string {
  return code.replace(COMMENT_OR_STRING, (part) => (/^`[^$]*\$/.test(part) ? part : blank(part)));
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
