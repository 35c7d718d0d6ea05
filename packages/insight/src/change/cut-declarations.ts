import type { Splice } from '@kerf/sandbox/files';
import { lineEndOf, lineStart } from '../syntax/lines.ts';
import type { Declaration, Span, Unit } from '../syntax/unit.ts';

const COMMENT_LINE = { python: /^\s*#(?!!)/, other: /^\s*(\/\/(?![!/]? ?<|!|go:build| ?@ts-nocheck)|#\[)/ };

/** The splices that take declarations out of a file, each with its comment, its commas and its line. */
export function cutDeclarations(unit: Unit, declarations: ReadonlySet<Declaration>): Splice[] {
  const statements = Map.groupBy(
    [...unit.declarations, ...unit.aliases],
    ({ statement }) => statement?.start,
  );
  const spans = [...declarations].map((declaration) => {
    const { statement, range } = declaration;
    const items = statement ? (statements.get(statement.start) ?? []) : [];
    const kept = items.filter((item) => !declarations.has(item)).map((item) => item.range);
    return kept.length === 0
      ? withLines(unit, withSeparator(unit, statement ?? range))
      : inList(unit, range, kept);
  });
  return joinTouching(spans).map((span) => ({
    ...withBlankLines(unit.text, span),
    text: unit.family === 'script' ? separator(unit, span) : placeholder(unit, span),
  }));
}

function withSeparator({ text }: Unit, { start, end }: Span): Span {
  return { start, end: end + (/^[ \t]*[,;][ \t]*/.exec(text.slice(end, end + 80))?.[0].length ?? 0) };
}

/** The last items of a list are removed with the comma before them, and the others with the comma after. */
function inList(unit: Unit, range: Span, kept: readonly Span[]): Span {
  const own = withLines(unit, withSeparator(unit, range));
  const isLast = kept.every(({ start }) => start < range.start);
  const hasLine = unit.text[own.end - 1] === '\n';
  if (!isLast || (hasLine && unit.text.slice(range.end, own.end).includes(','))) return own;
  const comma = /,\s*$/.exec(unit.text.slice(Math.max(0, range.start - 200), range.start));
  return { start: range.start - (comma?.[0].length ?? 0), end: range.end };
}

function withLines({ text, family }: Unit, span: Span): Span {
  let start = lineStart(text, span.start);
  const rest = (family === 'python' ? /^[ \t]*(#.*)?(\r?\n|$)/ : /^[ \t]*(\/\/.*)?(\r?\n|$)/).exec(
    text.slice(span.end),
  );
  if (!rest || text.slice(start, span.start).trim() !== '') return span;
  const own = start;
  while (start > 0) {
    const above = lineStart(text, start - 1);
    const line = text.slice(above, start);
    const opening =
      family !== 'python' && line.trimEnd().endsWith('*/') ? text.lastIndexOf('/*', start - 1) : -1;
    if (opening >= 0 && text.slice(lineStart(text, opening), opening).trim() === '')
      start = lineStart(text, opening);
    else if (COMMENT_LINE[family === 'python' ? 'python' : 'other'].test(line)) start = above;
    else break;
  }
  const isHeader = /copyright|licen[cs]e|eslint-disable(?!-)|@(ts-|jsx|file)/i.test(text.slice(start, own));
  return { start: isHeader ? own : start, end: span.end + rest[0].length };
}

/** Adjacent cuts are merged, since the replacement depends on the code that is left on both sides. */
function joinTouching(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else result.push({ ...span });
  }
  return result;
}

/** Whole lines take the blank lines after them, where blank lines or nothing come before. */
function withBlankLines(text: string, { start, end }: Span): Span {
  const follows = start === 0 || /(\n|[{:])\r?\n$/.test(text.slice(Math.max(0, start - 3), start));
  const blank = follows && text[end - 1] === '\n' ? /^(\r?\n)*/.exec(text.slice(end, end + 20))?.[0] : '';
  return { start, end: end + (blank?.length ?? 0) };
}

/** Without semicolons, the code after a cut could continue the statement before it, or become the body of an `if`. */
function separator({ text }: Unit, { start, end }: Span): string {
  const before = text.slice(Math.max(0, start - 400), start).trimEnd();
  const isBody =
    /(\b(if|for|while) *\(.*\)|\belse)$/.test(before) && /^\s*var\b/.test(text.slice(start, end));
  const next = text.slice(end).replace(/^(\s|\/\/.*|\/\*[\s\S]*?\*\/)*/, '');
  const joins = /^[([`+*/<-]/.test(next) && !/(^|[;{,]|\b(const|let|var))$/.test(before);
  if (!isBody && !joins) return '';
  return isBody ? `;${/\r?\n$/.exec(text.slice(start, end))?.[0] ?? ''}` : ';';
}

/** A block in Python can't be empty. */
function placeholder({ text, family }: Unit, { start, end }: Span): string {
  const indent = /^[ \t]*/.exec(text.slice(start, end))?.[0] ?? '';
  if (family !== 'python' || indent === '' || !text.slice(0, start).trimEnd().endsWith(':')) return '';
  const next = /^([ \t]*)\S/m.exec(text.slice(end))?.[1] ?? '';
  return next.length < indent.length ? `${indent}pass${lineEndOf(text)}` : '';
}
