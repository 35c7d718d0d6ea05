import type { Splice } from '@kerf/sandbox/files';
import type { ChangeResult } from '../../project/answers.ts';
import type { ChangeOptions, ImportWords } from '../../project/project.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import type { Unit } from '../../syntax/unit.ts';
import { applyPlan, refusal, viewAfter } from '../apply-change.ts';
import { type ImportMove, isMovable, moveImports } from '../move-imports.ts';
import { type BrokenImport, brokenImports, brokenIn } from './broken-imports.ts';
import { locateExport } from './locate-export.ts';
import { importSpecifier } from './specifier.ts';

/** Points broken imports at where their exports went. `undefined` when none is broken. */
export async function mendImports(
  view: View,
  words: ImportWords | undefined,
  options: ChangeOptions,
): Promise<ChangeResult | undefined> {
  const broken = await brokenImports(view, words);
  if (broken.length === 0) return undefined;
  const doubts: string[] = [];
  const plan = new Map<Unit, Splice[]>();
  for (const [unit, own] of Map.groupBy(broken, (one) => one.unit)) {
    const [moves, splices]: [ImportMove[], Splice[]] = [[], []];
    for (const one of own) {
      const found = await locateExport(view, one);
      const to = 'movedTo' in found && (await importSpecifier(view, unit, found.movedTo, one.specifier));
      const isPlain = isMovable(unit, one.alias);
      if ('renamedTo' in found && isPlain) splices.push(...renamed(one, found.renamedTo));
      else if (to && (isPlain || !one.file)) moves.push({ ...one, to });
      else
        doubts.push(
          `${placeName(unit, one.alias.start)} ${'doubt' in found ? found.doubt : "can't be rewritten"}`,
        );
    }
    plan.set(unit, [...splices, ...moveImports(unit, moves)]);
  }
  if (doubts.length > 0) throw refusal('It is not sure how to mend these imports.', doubts);

  const after = await viewAfter(view, plan);
  for (const unit of plan.keys()) {
    const mended = broken.filter((one) => one.unit === unit).map(({ alias }) => alias.name);
    const left = await brokenIn(after, (await after.unit(unit.path)) as Unit);
    const failing = left.filter(({ alias }) => mended.includes(alias.name));
    if (failing.length > 0)
      throw refusal(
        'These imports would still fail.',
        failing.map(({ alias }) => `${unit.path} ${alias.name}`),
      );
  }
  return applyPlan(view, plan, { done: 'Mended the imports', would: 'Would mend the imports' }, options);
}

/** The uses take the new name too, unless either name has a second meaning in the file. */
function renamed({ unit, alias, name = '' }: BrokenImport, to: string): Splice[] {
  const at = (start: number, text: string): Splice => ({ start, end: start + name.length, text });
  const mentions = unit.mentions.filter((one) => one.name === name && !one.quoted);
  const { start } = mentions.find((one) => one.start >= alias.range.start) as { start: number };
  if (alias.renames) return [at(start, to)];
  const isSimple =
    !unit.text.includes(to) &&
    unit.aliases.filter((one) => one.name === name).length === 1 &&
    !unit.path.endsWith('__init__.py') &&
    mentions.every(
      (one) =>
        !one.shorthand && !one.property && !one.keyword && !['definition', 'export'].includes(one.role),
    );
  if (!isSimple) return [at(start, `${to} as ${name}`)];
  return [...new Set(mentions.map((one) => one.start))].map((offset) => at(offset, to));
}
