import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface FooterContent {
  /** All up to the cursor. */
  before: string;
  after: string;
}

/** Redraws the rows at the bottom of a terminal in place, after it has printed `scrolled` above them. */
export type DrawFooter = (content: FooterContent, scrolled?: string) => void;

export function createFooter(stream: NodeJS.WriteStream): DrawFooter {
  // Widths and not a count, since a terminal wraps these rows anew when it is made narrower.
  let widthsAboveCursor: number[] = [];

  return ({ before, after }, scrolled = '') => {
    const columns = stream.columns || 80;
    const height = Math.max(1, (stream.rows || 24) - 1);
    const toCursor = rowsOf(before, columns);
    const cursorRow = toCursor.length - 1;
    // Rows that have left the screen can't be erased, so no more are drawn than fit.
    const first = Math.max(0, cursorRow - height + 1);
    const rows = rowsOf(before + after, columns).slice(first, first + height);

    const drawn = widthsAboveCursor.reduce((sum, width) => sum + Math.max(1, Math.ceil(width / columns)), 0);
    const erase = `\r${move(drawn, 'A')}\x1b[J`;
    const up = move(rows.length - 1 - (cursorRow - first), 'A');
    stream.write(
      `${erase}${scrolled}${rows.join('\n')}${up}\r${move(stringWidth(toCursor.at(-1) ?? ''), 'C')}`,
    );
    widthsAboveCursor = rows.slice(0, cursorRow - first).map((row) => stringWidth(row));
  };
}

/** The last column stays empty, since terminals differ in when they wrap there. */
function rowsOf(text: string, columns: number): string[] {
  const options = { hard: true, wordWrap: false, trim: false };
  return wrapAnsi(text.replaceAll('\t', '  '), Math.max(2, columns - 1), options).split('\n');
}

function move(count: number, direction: 'A' | 'C'): string {
  return count > 0 ? `\x1b[${count}${direction}` : '';
}
