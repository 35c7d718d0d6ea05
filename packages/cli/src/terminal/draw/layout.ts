import {
  sliceByColumn,
  truncateToWidth,
  visibleWidth,
  wrapTextWithAnsi,
} from '@earendil-works/pi-tui/dist/utils.js';

export { visibleWidth };

/** Cuts a line to `width` columns, with an ellipsis. */
export function fit(line: string, width: number): string {
  return truncateToWidth(untabbed(line), width, '…');
}

/** Wraps at words. `first` goes before the first row, and `rest` before the others. */
export function wrap(
  text: string,
  width: number,
  first = '',
  rest = ' '.repeat(visibleWidth(first)),
): string[] {
  const rows = wrapTextWithAnsi(untabbed(text), Math.max(2, width - visibleWidth(first)));
  return rows.map((row, index) => (index === 0 ? first : rest) + row);
}

/** Wraps at the last column, and so keeps every space. */
export function hardWrap(line: string, width: number): string[] {
  const total = visibleWidth(line);
  if (total <= width) return [line];
  const rows: string[] = [];
  for (let column = 0; column < total; ) {
    const row = sliceByColumn(line, column, Math.max(2, width), true);
    rows.push(row);
    column += Math.max(1, visibleWidth(row));
  }
  return rows;
}

export function untabbed(text: string): string {
  return text.replaceAll('\t', '    ');
}
