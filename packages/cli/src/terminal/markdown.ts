import { unlessThrown } from '@kerf/schema/parse';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { type Paint, paintFor } from './paint.ts';
import { printable } from './printable.ts';

/** Longer text is shown as it is: on some input the parser's time grows faster than the text. */
const MARKDOWN_MAX_CHARS = 20_000;
const NARROWEST = 20;

/** Shows a model's text on `stream`: laid out for a terminal, and as it was written for a pipe. */
export function markdownFor(stream: { isTTY?: boolean; columns?: number }): (text: string) => string {
  return (text) =>
    stream.isTTY ? renderMarkdown(text, paintFor(stream), stream.columns || 80) : printable(text);
}

export function renderMarkdown(text: string, paint: Paint, width: number): string {
  const safe = printable(text);
  if (safe.length > MARKDOWN_MAX_CHARS) return safe;
  // Thousands of nested quotes overflow the parser's stack.
  return unlessThrown(() => blocks(Lexer.lex(safe), paint, width, '\n\n')) ?? safe;
}

function blocks(tokens: readonly Token[], paint: Paint, width: number, gap: string): string {
  return (tokens as MarkedToken[])
    .map((token) => block(token, paint, Math.max(width, NARROWEST)))
    .filter(Boolean)
    .join(gap);
}

function block(token: MarkedToken, paint: Paint, width: number): string {
  switch (token.type) {
    case 'space':
    case 'checkbox':
      return '';
    case 'heading':
      return wrapAnsi(
        paint(token.depth <= 2 ? ['bold', 'underline'] : 'bold', inline(token.tokens, paint)),
        width,
      );
    case 'paragraph':
    case 'text':
      return wrapAnsi(inline(token.tokens ?? [token], paint), width);
    case 'code':
      // Never wrapped, so that it can be copied.
      return token.text.replace(/^.+$/gm, (line) => `  ${paint('cyan', line)}`);
    case 'blockquote':
      return blocks(token.tokens, paint, width - 2, '\n\n').replace(/^/gm, paint('dim', '│ '));
    case 'list':
      return token.items.map((item, index) => listItem(token, item, index, paint, width)).join('\n');
    case 'table':
      return table(token, paint);
    case 'hr':
      return paint('dim', '─'.repeat(Math.min(width, 40)));
    default:
      return token.raw.trimEnd();
  }
}

function listItem(
  list: Tokens.List,
  item: Tokens.ListItem,
  index: number,
  paint: Paint,
  width: number,
): string {
  const box = item.task ? (item.checked ? '[x] ' : '[ ] ') : '';
  const marker = `${list.ordered ? `${Number(list.start) + index}.` : '•'} ${box}`;
  const body = blocks(item.tokens, paint, width - marker.length, '\n');
  return marker + body.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
}

function table({ header, rows }: Tokens.Table, paint: Paint): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => inline(cell.tokens, paint)));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ''))));
  const [head = '', ...body] = cells.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell)))
      .join('  ')
      .trimEnd(),
  );
  return [paint('bold', head), paint('dim', widths.map((each) => '─'.repeat(each)).join('  ')), ...body].join(
    '\n',
  );
}

function inline(tokens: readonly Token[], paint: Paint): string {
  return (tokens as MarkedToken[]).map((token) => span(token, paint)).join('');
}

function span(token: MarkedToken, paint: Paint): string {
  switch (token.type) {
    case 'strong':
      return paint('bold', inline(token.tokens, paint));
    case 'em':
      return paint('italic', inline(token.tokens, paint));
    case 'codespan': {
      const painted = paint('cyan', token.text);
      return painted === token.text ? token.raw : painted;
    }
    case 'link': {
      const label = inline(token.tokens, paint);
      return token.raw.startsWith('[') && label !== token.href
        ? `${label} (${printable(token.href)})`
        : label;
    }
    case 'br':
      return '\n';
    case 'checkbox':
      return '';
    case 'escape':
      return token.text;
    default:
      // As written, so that an entity such as `&#27;` never becomes a control code.
      return token.raw;
  }
}

/** Splits markdown that is still arriving into the blocks that no later text can change, and the rest. */
export function settledBlocks(text: string): { settled: string; rest: string } {
  const lines = text.slice(0, text.lastIndexOf('\n') + 1);
  const length = text.length > MARKDOWN_MAX_CHARS ? lines.length || text.length : lastBlockStart(lines);
  return { settled: text.slice(0, length), rest: text.slice(length) };
}

function lastBlockStart(lines: string): number {
  const tokens = unlessThrown(() => Lexer.lex(lines)) ?? [];
  // Without a blank line before it, a block may yet join the one above, as a table's head or a list's item does.
  const last = tokens.findLastIndex(
    ({ type }, index) => type !== 'space' && tokens[index - 1]?.type === 'space',
  );
  const before = tokens.slice(0, Math.max(0, last)).reduce((all, { raw }) => all + raw, '');
  return lines.startsWith(before) ? before.length : 0;
}
