import type { Splice } from '@kerf/sandbox/internal';
import type { ChangeResult } from '../../project/answers.ts';
import type { ChangeOptions } from '../../project/project.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import type { Span, Unit } from '../../syntax/unit.ts';
import { applyPlan, refusal, viewAfter } from '../apply-change.ts';
import { cutDeclarations } from '../cut-declarations.ts';
import { type BrokenImport, brokenImports, brokenIn } from './broken-imports.ts';
import { importSpecifier } from './specifier.ts';
import { whereabouts } from './whereabouts.ts';

const HEAD = /^(?:(?:import|export)(?: type(?= *\{))?|from)\b/;

interface Move extends BrokenImport {
  to: string;
}

/** Points broken imports at where their exports went. `undefined` when none is broken. */
export async function mendImports(
  view: View,
  words: readonly string[] | undefined,
  options: ChangeOptions,
): Promise<ChangeResult | undefined> {
  const broken = await brokenImports(view, words);
  if (broken.length === 0) return undefined;
  const doubts: string[] = [];
  const plan = new Map<Unit, Splice[]>();
  for (const [unit, own] of Map.groupBy(broken, (one) => one.unit)) {
    const [moves, splices]: [Move[], Splice[]] = [[], []];
    for (const one of own) {
      const found = await whereabouts(view, one);
      const to = 'movedTo' in found && (await importSpecifier(view, unit, found.movedTo, one.specifier));
      const isPlain = HEAD.test(unit.text.slice(one.alias.statement?.start));
      if ('renamedTo' in found && isPlain) splices.push(...renamed(one, found.renamedTo));
      else if (to && (isPlain || !one.file)) moves.push({ ...one, to });
      else
        doubts.push(
          `${placeName(unit, one.alias.start)} ${'doubt' in found ? found.doubt : "can't be rewritten"}`,
        );
    }
    const statements = Map.groupBy(moves, ({ alias }) => alias.statement?.start);
    plan.set(unit, [...splices, ...[...statements.values()].flatMap((group) => moved(unit, group))]);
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

/** A statement that moves whole gets a new specifier. Otherwise the names that move get statements of their own. */
function moved(unit: Unit, moves: Move[]): Splice[] {
  const [{ alias, specifier, to }] = moves as [Move];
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
    const names = group.map(({ alias: { range } }) => unit.text.slice(range.start, range.end)).join(', ');
    const line = isPython
      ? `from ${target} import ${names}`
      : `${HEAD.exec(text)?.[0]} { ${names} } from ${quote}${target}${quote}${text.endsWith(';') ? ';' : ''}`;
    return `${line}${unit.text.includes('\r\n') ? '\r\n' : '\n'}${indent}`;
  });
  const leaving = new Set([...targets.values()].flat().map((move) => move.alias));
  return [
    ...(lines.length > 0 ? [{ start, end: start, text: lines.join('') }] : []),
    ...(whole ? [{ start: start + offset, end: start + offset + specifier.length, text: to }] : []),
    ...cutDeclarations(unit, leaving),
  ];
}
