import { cutText, printable } from '@kerf/schema/utils';

export { jsonLine, printable } from '@kerf/schema/utils';

/** Printable, on one line, and cut with an ellipsis past `maxLength`. */
export function oneLine(text: string, maxLength = 2000): string {
  const line = printable(cutText(text.trim(), maxLength * 4).replace(/\s*[\t\r\n]\s*/g, ' '));
  return line.length > maxLength ? `${cutText(line, maxLength - 1)}…` : line;
}
