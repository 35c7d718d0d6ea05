import type { Splice } from '@kerf/sandbox/files';
import { lineEndOf } from '../syntax/lines.ts';
import type { Declaration, Span, Unit } from '../syntax/unit.ts';
import { cutDeclarations } from './cut-declarations.ts';

const HEAD = /^(?:(?:import|export)(?: type(?= *\{))?|from)\b/;

/** One imported name, which is to come from another module. */
export interface ImportMove {
  alias: Declaration;
  specifier: string;
  to: string;
  /** What its entry in the list becomes, as in `a as b`. */
  item?: string;
}

/** Whether it is in an `import`, `export` or `from` statement, and no `require`. */
export function isMovable(unit: Unit, { statement }: Declaration): boolean {
  return statement !== undefined && HEAD.test(unit.text.slice(statement.start));
}

export function moveImports(unit: Unit, moves: readonly ImportMove[]): Splice[] {
  const statements = Map.groupBy(moves, ({ alias }) => alias.statement?.start);
  return [...statements.values()].flatMap((group) => moved(unit, group));
}

/** A statement that moves whole gets a new specifier. Otherwise the names that move get statements of their own. */
function moved(unit: Unit, moves: ImportMove[]): Splice[] {
  const [{ alias, specifier, to }] = moves as [ImportMove];
  const { start, end } = alias.statement as Span;
  const text = unit.text.slice(start, end);
  const isPython = unit.family === 'python';
  const offset = isPython ? text.indexOf(specifier, 'from'.length) : text.lastIndexOf(specifier);
  const items = unit.aliases.filter(({ statement }) => statement?.start === start);
  const targets = Map.groupBy(moves, (move) => move.to);
  const whole = items.length === moves.length;
  if (whole) targets.delete(to);

  const quote = text[offset - 1];
  const indent = /[ \t]*$/.exec(unit.text.slice(Math.max(0, start - 200), start))?.[0];
  const lines = [...targets].map(([target, group]) => {
    const names = group
      .map(({ item, alias: { range } }) => item ?? unit.text.slice(range.start, range.end))
      .join(', ');
    const line = isPython
      ? `from ${target} import ${names}`
      : `${HEAD.exec(text)?.[0]} { ${names} } from ${quote}${target}${quote}${text.endsWith(';') ? ';' : ''}`;
    return `${line}${lineEndOf(unit.text)}${indent}`;
  });
  const leaving = new Set([...targets.values()].flat().map((move) => move.alias));
  return [
    ...(lines.length > 0 ? [{ start, end: start, text: lines.join('') }] : []),
    ...(whole ? [{ start: start + offset, end: start + offset + specifier.length, text: to }] : []),
    ...moves.flatMap(({ alias, item }) =>
      item && !leaving.has(alias) ? { ...alias.range, text: item } : [],
    ),
    ...cutDeclarations(unit, leaving),
  ];
}
