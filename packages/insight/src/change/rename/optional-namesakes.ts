import type { Splice } from '@kerf/sandbox/files';
import { escapeRegExp, spliceText } from '@kerf/schema/text';
import { importGraph, reversed } from '../../graph/import-graph.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { type TargetSymbol, unitsMentioning } from '../../resolve/targets.ts';
import type { Unit } from '../../syntax/unit.ts';
import type { Plan } from '../apply-change.ts';

/**
 * A value still fits `{ size?: number }` once its `size` has another name, so the compiler says nothing. This checks
 * the plan as if each such member were required, and gives the places where a value would no longer fit.
 */
export async function lostOptionals(
  view: View,
  compiler: Compiler,
  { name, family, isMember }: TargetSymbol,
  plan: Plan,
): Promise<string[]> {
  if (family !== 'script' || !isMember) return [];
  const optional = new RegExp(`(?<![\\w$.])${escapeRegExp(name)}\\?(?=\\s*[:(<])`, 'g');
  const splicesOf = (unit: Unit): Splice[] => (plan.get(unit) ?? []).toSorted((a, b) => a.start - b.start);
  const edits = (await unitsMentioning(view, name, family)).map((unit) => {
    const splices = splicesOf(unit);
    // A space keeps the offsets.
    const before = unit.text.replace(optional, (written, offset: number) =>
      splices.some(({ start }) => start === offset) ? written : `${name} `,
    );
    return { path: unit.path, before, after: spliceText(before, splices), hasOptional: before !== unit.text };
  });
  const holders = edits.filter(({ hasOptional }) => hasOptional);
  if (holders.length === 0) return [];
  const importers = reversed(await importGraph(view));
  const callers = holders.flatMap(({ path }) => importers.get(path)?.map((edge) => edge.path) ?? []);
  const errors = await compiler.newErrors(edits, callers);
  return errors.map(
    ({ path, line }) => `${path}:${line} may give it to a type that has it as an optional member`,
  );
}
