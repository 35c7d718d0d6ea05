import type { Splice } from '@kerf/sandbox/files';
import { splicesFor } from '../../change/remove-dead.ts';
import type { View } from '../../project/view.ts';
import { lineEndOf } from '../../syntax/lines.ts';
import { boundTo, isInside } from '../../syntax/read-unit.ts';
import type { Declaration, Mention, Unit } from '../../syntax/unit.ts';
import type { FunctionSite } from './behaviour.ts';

/** A `#!` line, pragmas, directives, and comments that belong to no declaration. */
const HEAD =
  /^((#!|\/\/\/ ?<|\/[/*][* ]*@(jsx|ts-(no)?check)).*\r?\n|\s*(['"])use [\w ]+\5;?\r?\n|\s*((\/\/.*\r?\n)+|\/\*([^*]|\*(?!\/))*\*\/\r?\n)\r?\n)*/;

/** Takes copies out of another file, whose name for each is then an import. It still exports those `passedOn`. */
export async function importInstead(
  view: View,
  unit: Unit,
  copies: readonly Declaration[],
  { name, specifier }: { name: string; specifier: string },
  passedOn: ReadonlySet<Declaration>,
): Promise<Splice[]> {
  const item = (copy: Declaration): string => (copy.name === name ? name : `${name} as ${copy.name}`);
  const quote = /\bfrom\s*(['"])/.exec(unit.text)?.[1] ?? "'";
  const semicolon = /^import .*['"]\r?$/m.test(unit.text) ? '' : ';';
  const statement = (keyword: string, listed: readonly Declaration[]): string[] =>
    listed.length > 0
      ? [`${keyword} { ${listed.map(item).join(', ')} } from ${quote}${specifier}${quote}${semicolon}`]
      : [];
  const isUsed = (copy: Declaration): boolean => usesOf(unit, copy, copies).length > 0;
  const needed = copies.filter((copy) => isUsed(copy) || passedOn.has(copy)).map(item);
  const exported = copies.filter((copy) => passedOn.has(copy) && isExportedInPlace(unit, copy));
  const scriptLines = [...statement('import', copies.filter(isUsed)), ...statement('export', exported)];
  const pythonLines = needed.length > 0 ? [`from ${specifier} import ${needed.join(', ')}`] : [];
  const lines = unit.family === 'python' ? pythonLines : scriptLines;

  const first = Math.min(...copies.map(({ range }) => range.start));
  const imports = unit.aliases.flatMap(({ statement: span, scope }) =>
    span && scope === copies[0]?.scope && span.end <= first && unit.text[span.start - 1] !== ' '
      ? span.end
      : [],
  );
  const afterImports = imports.length > 0 ? unit.text.indexOf('\n', Math.max(...imports)) + 1 : 0;
  const top = unit.family === 'python' ? first : (HEAD.exec(unit.text)?.[0].length ?? 0);
  const cuts = await splicesFor(view, unit, new Set(copies));
  if (lines.length === 0) return cuts;
  const next = cuts.find(({ start, end }) => start <= top && top <= end)?.end ?? top;
  const needsGap = !afterImports && /\S/.test(unit.text[next] ?? '');
  return withLines(unit, cuts, afterImports || top, needsGap ? [...lines, ''] : lines);
}

/** Takes copies out of the file of the one that is kept, and gives their uses its name. */
export async function callInstead(
  view: View,
  kept: FunctionSite,
  copies: readonly Declaration[],
  passedOn: ReadonlySet<Declaration>,
): Promise<Splice[]> {
  const { unit } = kept;
  const { name } = kept.declaration;
  let splices = await splicesFor(view, unit, new Set(copies));
  for (const copy of copies) {
    for (const { start, shorthand, role } of usesOf(unit, copy, copies)) {
      const isBareExport = role === 'export' && unit.aliases.some((alias) => alias.start === start);
      const text = shorthand ? `${copy.name}: ${name}` : isBareExport ? `${name} as ${copy.name}` : name;
      splices.push({ start, end: start + copy.name.length, text });
    }
    if (!passedOn.has(copy)) continue;
    if (unit.family === 'python') {
      splices = withLines(unit, splices, copy.start, [`${copy.name} = ${name}`, '']);
    } else if (isExportedInPlace(unit, copy)) {
      const end = unit.text.indexOf('\n', (copy.statement ?? copy.range).end) + 1 || unit.text.length;
      splices = withLines(unit, splices, end, [`export { ${name} as ${copy.name} };`]);
    }
  }
  return splices;
}

export function isExportedInPlace({ exports }: Unit, declaration: Declaration): boolean {
  return exports.bindings.get(declaration.name)?.includes(declaration) === true;
}

function usesOf(unit: Unit, copy: Declaration, removed: readonly Declaration[]): Mention[] {
  return unit.mentions.filter(
    (mention) =>
      mention.name === copy.name &&
      mention.shorthand !== 'key' &&
      !mention.quoted &&
      boundTo(mention) === copy &&
      !removed.some((other) => isInside(other, mention.start)),
  );
}

/** Adds lines at an offset, or in place of the cut that touches it. */
function withLines({ text }: Unit, splices: Splice[], at: number, lines: readonly string[]): Splice[] {
  const added = lines.map((line) => line + lineEndOf(text)).join('');
  const cut = splices.find(({ start, end }) => start <= at && at <= end);
  if (!cut) return [...splices, { start: at, end: at, text: added }];
  return splices.map((splice) => (splice === cut ? { ...cut, text: cut.text + added } : splice));
}
