import { cutText } from '@kerf/schema/text';
import { counted, printable } from '../printable.ts';
import { markChange, partnersOf } from './changed-words.ts';
import { highlight, languageOf } from './highlight.ts';
import { hardWrap, untabbed, wrap } from './layout.ts';
import type { Theme } from './theme.ts';

/** Where a diff is shortened, so are lines longer than this, such as those of minified code. */
const LINE_MAX_CHARS = 300;

interface Line {
  sign: string;
  /** In the old file for a removed line, and otherwise in the new. */
  number?: number;
  text: string;
}

/** Lines of one file that stand together, a file's name, or a remark such as a change of mode. */
export type DiffPart = { path: string; lines: Line[] } | { name: string } | { remark: string };

export interface DiffLayout {
  width: number;
  theme: Theme;
  /** How many lines of code to show. The rest are counted. */
  maxLines?: number;
  /** A file whose name is already in sight. */
  named?: string;
}

export function parseDiff(diff: string): DiffPart[] {
  const parts: DiffPart[] = [];
  let [path, lines] = ['', [] as Line[]];
  let [oldLine, newLine, oldLeft, newLeft] = [0, 0, 0, 0];
  function name(found: string): void {
    const unquoted = found.replace(/^"?[ab]\/|"?\t?$/g, '');
    if (unquoted !== path && unquoted !== '/dev/null') parts.push({ name: unquoted });
    if (unquoted !== '/dev/null') path = unquoted;
  }
  for (const text of printable(diff).replace(/\n$/, '').split('\n')) {
    const sign = text.charAt(0) || ' ';
    // The counts say where a hunk ends, since a removed line can look like a header.
    if (oldLeft + newLeft > 0 && ' +-'.includes(sign)) {
      lines.push({ sign, number: sign === '-' ? oldLine : newLine, text: text.slice(1) });
      if (sign !== '+') [oldLine, oldLeft] = [oldLine + 1, oldLeft - 1];
      if (sign !== '-') [newLine, newLeft] = [newLine + 1, newLeft - 1];
      continue;
    }
    const hunk = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(text);
    if (hunk) {
      [oldLine = 0, oldLeft = 0, newLine = 0, newLeft = 0] = hunk.slice(1).map((count) => Number(count ?? 1));
      lines = [];
      parts.push({ path, lines });
    } else if (sign === '\\') lines.push({ sign, text: text.slice(2) });
    else if (text.startsWith('diff --git ')) name(/ ("?b\/.*)$/.exec(text)?.[1] ?? text);
    else if (/^(---|\+\+\+) /.test(text)) name(text.slice(4));
    else if (!/^(index |new file mode 100644|=+$|$)/.test(text)) parts.push({ remark: text });
  }
  return parts;
}

/** For a tool that says only what it was asked to replace, and so gives no line numbers. */
export function editsAsDiff(
  edits: readonly { path: string; oldText?: string; newText: string }[],
): DiffPart[] {
  const signed = (sign: string, text = ''): Line[] =>
    (printable(text).match(/.*\n|.+/g) ?? []).map((line) => ({ sign, text: line.trimEnd() }));
  return edits.flatMap(({ path, oldText, newText }, index) => [
    ...(path === edits[index - 1]?.path ? [] : [{ name: printable(path) }]),
    { path, lines: [...signed('-', oldText), ...signed('+', newText)] },
  ]);
}

export function countLines(parts: readonly DiffPart[], sign: '+' | '-'): number {
  return parts.flatMap((part) => ('lines' in part ? part.lines : [])).filter((line) => line.sign === sign)
    .length;
}

export function diffLines(parts: readonly DiffPart[], layout: DiffLayout): string[] {
  const { width, theme, maxLines = Infinity, named } = layout;
  const all = parts.flatMap((part) => ('lines' in part ? part.lines : []));
  const digits = all.reduce((most, { number }) => Math.max(most, String(number ?? '').length), 0);
  const isOneFile = parts.filter((part) => 'name' in part).length === 1;
  let room = all.length > maxLines + 1 ? maxLines : Infinity;
  const hidden = all.length - room;

  const rows = parts.flatMap((part, index) => {
    if (room <= 0) return [];
    if ('remark' in part) return wrap(theme.paint('dim', part.remark), width, '  ');
    if ('name' in part)
      return isOneFile && part.name === named ? [] : wrap(theme.paint('bold', part.name), width, '  ');
    const lines = part.lines.slice(0, room).map((line) => (maxLines === Infinity ? line : shortened(line)));
    room -= lines.length;
    const gap = 'lines' in (parts[index - 1] ?? {}) ? [theme.paint('dim', '⋮'.padStart(digits + 2))] : [];
    return [...gap, ...hunkRows(part.path, lines, digits, layout)];
  });
  return hidden > 0 ? [...rows, theme.paint('dim', `  … ${counted(hidden, 'more line')} (Ctrl-O)`)] : rows;
}

function shortened(line: Line): Line {
  return line.text.length > LINE_MAX_CHARS
    ? { ...line, text: `${cutText(line.text, LINE_MAX_CHARS)}…` }
    : line;
}

function hunkRows(path: string, lines: Line[], digits: number, { width, theme }: DiffLayout): string[] {
  const { paint, tint, stress } = theme;
  // Each side is coloured by itself, as only a side is valid code.
  const side = (signs: string): string[] => {
    const code = lines.flatMap(({ sign, text }) => (signs.includes(sign) ? untabbed(text) : []));
    return highlight(code.join('\n'), languageOf(path), paint).reverse();
  };
  const [before, after] = [side(' -'), side(' +')];

  const partners = partnersOf(lines);

  return lines.flatMap((line) => {
    const { sign, number, text } = line;
    if (sign === '\\') return paint('dim', `${' '.repeat(digits + 5)}${text}`);
    const old = sign === '+' ? undefined : before.pop();
    const code = sign !== '-' ? after.pop() : tint ? old : paint('red', untabbed(text));
    const colour = sign === '+' ? 'green' : sign === '-' ? 'red' : 'dim';
    const shade = sign === '+' ? 'added' : 'removed';
    const partner = partners.get(line);
    const marked =
      stress && partner
        ? markChange(code ?? '', untabbed(text), untabbed(partner.text), (part) => stress(shade, part))
        : code;
    return hardWrap(marked ?? '', width - digits - 5).map((piece, index) => {
      const gutter = `  ${String(index === 0 ? (number ?? '') : '').padStart(digits)} ${sign} `;
      const row = paint(colour, gutter) + piece;
      return sign === ' ' || !tint ? row : tint(shade, row);
    });
  });
}
