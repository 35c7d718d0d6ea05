import { Markdown, type MarkdownTheme } from '@earendil-works/pi-tui/dist/components/markdown.js';
import { Lexer, type Token, type Tokens } from 'marked';
import type { Paint, Style } from '../paint.ts';
import { printable } from '../printable.ts';
import { highlight } from './highlight.ts';
import { untabbed, wrap } from './layout.ts';

/** A block of code or a list that is still coming is printed in parts of about this many lines. */
const PART_LINES = 12;
const FENCE = '\uFDD1';

/** Lays out a model's text, which may hold anything. */
export function markdownLines(text: string, width: number, paint: Paint): string[] {
  const safe = printable(text);
  try {
    return withoutEmptyEnds(
      sections(safe).flatMap((section) => ['', ...sectionLines(section, width, paint)]),
    );
  } catch {
    // Nesting without end overflows the parser's stack.
    return wrap(safe, width);
  }
}

/** Runs of prose, parted by blocks of code. */
function sections(text: string): (string | Tokens.Code)[] {
  const found: (string | Tokens.Code)[] = [];
  for (const token of blocksOf(text)) {
    const last = found.at(-1);
    if (token.type === 'code') found.push(token as Tokens.Code);
    else if (typeof last === 'string') found[found.length - 1] = last + token.raw;
    else if (token.type !== 'space') found.push(token.raw);
  }
  return found;
}

function sectionLines(section: string | Tokens.Code, width: number, paint: Paint): string[] {
  // The terminal wraps code itself, so that a long command is copied as one line.
  if (typeof section !== 'string')
    return highlight(untabbed(section.text), section.lang?.split(' ')[0], paint).map(
      (line) => line && `  ${line}`,
    );
  const options = { preserveOrderedListMarkers: true, renderLatex: false };
  const lines = new Markdown(section, 0, 0, markdownTheme(paint), undefined, options).render(width);
  return withoutEmptyEnds(lines.filter((line) => !line.includes(FENCE)).map((line) => line.trimEnd()));
}

function markdownTheme(paint: Paint): MarkdownTheme {
  const as = (style: Style) => (text: string) => paint(style, text);
  const hasColour = paint('bold', ' ') !== ' ';
  return {
    heading: as('bold'),
    link: as('blue'),
    linkUrl: as('dim'),
    code: hasColour ? as('cyan') : (text) => `\`${text}\``,
    codeBlock: (text) => text,
    codeBlockBorder: () => FENCE,
    quote: as('italic'),
    quoteBorder: as('dim'),
    hr: as('dim'),
    listBullet: (text) => paint('dim', text.replace(/^[-*+]/, '•')),
    bold: as('bold'),
    italic: as('italic'),
    strikethrough: as('strikethrough'),
    underline: as('underline'),
    highlightCode: (code, language) => highlight(code, language, paint),
  };
}

function withoutEmptyEnds(lines: string[]): string[] {
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}

function blocksOf(text: string): Token[] {
  return new Lexer().blockTokens(text, []);
}

interface Split {
  /** What no later text can change. */
  settled: string;
  rest: string;
  /** `rest` goes on with the last block of `settled`, so no empty line parts them. */
  isMidBlock?: boolean;
}

/** Splits markdown that is still coming, so that each frame lays out only its end. */
export function splitSettled(text: string): Split {
  const whole = text.slice(0, text.lastIndexOf('\n') + 1);
  let blocks: Token[];
  try {
    blocks = blocksOf(whole);
  } catch {
    return { settled: '', rest: text };
  }
  const index = blocks.findLastIndex(({ type }) => type !== 'space');
  const last = blocks[index];
  const start = whole.length - blocks.slice(index).reduce((sum, { raw }) => sum + raw.length, 0);
  const at = (end: number): Split => ({ settled: text.slice(0, end), rest: text.slice(end) });
  if (!last || !whole.startsWith(last.raw.trimEnd(), start)) return at(0);
  if (last.raw.split('\n').length <= PART_LINES) return at(start);

  if (last.type === 'list' && last.items.length > 1) {
    const end = whole.lastIndexOf(last.items.at(-1).raw.trimEnd());
    return end > start ? { ...at(end), isMidBlock: !last.loose } : at(start);
  }
  const [opening, fence] = /^(`{3,}|~{3,}).*\n/.exec(last.raw) ?? [];
  if (last.type !== 'code' || !opening || last.raw.trimEnd().endsWith(`\n${fence}`)) return at(start);
  // Between two lines with text, since an empty line at either end of a part would be dropped.
  const cut = [...last.raw.matchAll(/(?<=\S\n)(?=.*\S.*\n.*\S)/g)].at(-1)?.index ?? 0;
  if (cut <= opening.length) return at(start);
  const { settled, rest } = at(start + cut);
  return { settled: settled + fence, rest: opening + rest, isMidBlock: true };
}
