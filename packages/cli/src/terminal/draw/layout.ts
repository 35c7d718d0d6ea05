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
  const columns = Math.max(2, width);
  if (total <= columns) return [line];
  // By halves, since each slice reads the line from its start.
  const head = sliceByColumn(line, 0, Math.ceil(total / columns / 2) * columns, true);
  const used = visibleWidth(head);
  if (used === 0 || used >= total) return [line];
  return [...hardWrap(head, columns), ...hardWrap(sliceByColumn(line, used, total - used), columns)];
}

export function untabbed(text: string): string {
  return text.replaceAll('\t', '    ');
}
