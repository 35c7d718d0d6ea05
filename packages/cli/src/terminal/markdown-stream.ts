import { Lexer } from 'marked';
import { MARKDOWN_MAX_CHARS } from './markdown.ts';

/** Splits markdown that is still arriving into the blocks that no later text can change, and the rest. */
export function settledBlocks(text: string): { settled: string; rest: string } {
  const lines = text.slice(0, text.lastIndexOf('\n') + 1);
  const length = text.length > MARKDOWN_MAX_CHARS ? lines.length || text.length : lastBlockStart(lines);
  return { settled: text.slice(0, length), rest: text.slice(length) };
}

function lastBlockStart(lines: string): number {
  try {
    const tokens = Lexer.lex(lines);
    // Without a blank line before it, a block may yet join the one above, as a table's head or a list's item does.
    const last = tokens.findLastIndex(
      ({ type }, index) => type !== 'space' && tokens[index - 1]?.type === 'space',
    );
    const before = tokens.slice(0, Math.max(0, last)).reduce((all, { raw }) => all + raw, '');
    return lines.startsWith(before) ? before.length : 0;
  } catch {
    return 0;
  }
}
