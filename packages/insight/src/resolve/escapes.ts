import type { ImportGraph } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { memberOf, moduleAt } from '../syntax/route.ts';
import type { Unit } from '../syntax/unit.ts';
import type { Meaning } from './meaning.ts';
import { resolverOf } from './resolver.ts';
import { isShared, type TargetSymbol } from './targets.ts';

interface Escape {
  unit: Unit;
  start: number;
}

/** The files that export the target under its own name, or export a module that does, and those that import them. */
export async function findExporters(
  view: View,
  target: TargetSymbol,
  importers: ImportGraph,
): Promise<{ exporters: Set<string>; units: Unit[] }> {
  const { follow } = resolverOf(view);
  const exporters = new Set<string>();
  const units: Unit[] = [];
  const queue = new Set(target.declarations.map(({ path }) => path));
  const exportsIt = async (unit: Unit): Promise<boolean> => {
    const own = await follow(memberOf(moduleAt(unit.path), target.name));
    if (
      own.is === 'symbol' &&
      !own.aliased &&
      own.declarations.some((one) => target.declarations.includes(one))
    )
      return true;
    for (const { alias, scope } of unit.aliases) {
      if (alias && scope === unit.exports && isAmong(await follow(alias), exporters)) return true;
    }
    return false;
  };
  for (const path of queue) {
    const unit = await view.unit(path);
    if (!unit) continue;
    units.push(unit);
    if (!(await exportsIt(unit))) continue;
    exporters.add(path);
    for (const edge of importers.get(path) ?? []) queue.add(edge.path);
  }
  return { exporters, units };
}

function isAmong(meaning: Meaning, files: ReadonlySet<string>): boolean {
  return meaning.is === 'module' && meaning.files.some((path) => files.has(path));
}

/** Finds where a module that exports the target is used as a value, after which its names can't be tracked. */
export async function findEscapes(
  view: View,
  target: TargetSymbol,
  importers: ImportGraph,
): Promise<Escape[]> {
  const isDynamic = target.family === 'script' || target.family === 'python';
  if (!isDynamic || target.isMember || target.declarations[0].local || !isShared(target)) return [];
  const { follow } = resolverOf(view);
  const { exporters, units } = await findExporters(view, target, importers);
  // A member can only be one of these modules under a name that an import gave it, or that of its file.
  const moduleNames = new Set([
    'default',
    ...units.flatMap(({ aliases }) => aliases.map(({ name }) => name)),
    ...[...exporters].flatMap((path) => path.split(/[./]/)),
  ]);
  const found: Escape[] = [];
  for (const unit of units) {
    const imported = new Set(unit.aliases.map(({ name }) => name));
    const whole = unit.mentions.filter(
      ({ name, qualifier, role, property }) =>
        !qualifier && role !== 'import' && role !== 'export' && (property ? moduleNames : imported).has(name),
    );
    for (const { route, start } of [...unit.escapes, ...whole]) {
      if (isAmong(await follow(route), exporters)) found.push({ unit, start });
    }
  }
  return found;
}
