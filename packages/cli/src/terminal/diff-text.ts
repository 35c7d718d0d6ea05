import { paintFor, type Style } from './paint.ts';
import { printable } from './printable.ts';

const STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan', '\\': 'dim' };

/** A unified diff, printable and coloured for `stream`. Off a terminal, CRLF stays, so that the diff still applies. */
export function diffText(diff: string, stream: { isTTY?: boolean }): string {
  const paint = paintFor(stream);
  const lines = diff.split('\n');
  const shown = lines.map((line, index) => {
    const ending = line.endsWith('\r') ? '\r' : '';
    const text = printable(ending ? line.slice(0, -1) : line);
    const style = isHeader(lines, index) ? 'bold' : STYLES[line.charAt(0)];
    return (style ? paint(style, text) : text) + (stream.isTTY ? '' : ending);
  });
  return shown.join('\n');
}

/** A removed line may start with `--` too, so a file's names are known by the hunk that follows them. */
function isHeader(lines: readonly string[], index: number): boolean {
  const starts = (offset: number, mark: string): boolean => lines[index + offset]?.startsWith(mark) === true;
  const namesAt = (offset: number): boolean =>
    starts(offset, '--- ') && starts(offset + 1, '+++ ') && starts(offset + 2, '@@');
  return starts(0, 'diff ') || namesAt(0) || namesAt(-1);
}
