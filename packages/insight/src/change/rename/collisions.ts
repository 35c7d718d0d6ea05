import type { ImportGraph } from '../../project/answers.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import { findExporters } from '../../resolve/escapes.ts';
import { pinOf } from '../../resolve/pins.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { isShared, type TargetSymbol, targetOf } from '../../resolve/targets.ts';
import { findUses, type Use } from '../../resolve/uses.ts';
import { memberOf, moduleAt } from '../../syntax/route.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';

/** Finds the places where the new name is already declared, even if nothing uses it. */
export async function takenPlaces(
  view: View,
  target: TargetSymbol,
  to: string,
  uses: readonly Use[],
  importers: ImportGraph,
): Promise<string[]> {
  const places: string[] = [];
  const renamed = Map.groupBy(
    uses.filter(({ aliased }) => !aliased),
    ({ unit }) => unit,
  );
  for (const [unit, own] of renamed) {
    const starts = new Set(own.map(({ mention }) => mention.start));
    const all = [...unit.declarations, ...unit.aliases];
    const changing = all.filter(({ start, name }) => starts.has(start) && name === target.name);
    // Java does not let a local variable shadow another.
    const clashes = (one: Declaration, other: Declaration): boolean =>
      (one.space & other.space) !== 0 &&
      (one.scope === other.scope ||
        (unit.family === 'java' && one.local && other.local && one.parent === other.parent));
    for (const other of all) {
      if (other.name === to && changing.some((one) => clashes(one, other)))
        places.push(`${placeName(unit, other.start)} declares ${to}`);
    }
    const starred =
      unit.family === 'python' &&
      to.startsWith('_') &&
      !target.isMember &&
      unit.exports.wildcards.length > 0 &&
      changing.length === 0;
    if (starred) places.push(`${unit.path} takes it by import *, which leaves out a name with an underscore`);
  }
  if (target.isMember || target.declarations[0].local || !isShared(target) || target.family === 'java')
    return places;
  // In Go, no file may import a name that its package declares.
  for (const path of target.family === 'go' ? await view.resolve(target.declarations[0].path, '.', []) : []) {
    const unit = await view.unit(path);
    const alias = unit?.aliases.find(({ name }) => name === to);
    if (unit && alias) places.push(`${placeName(unit, alias.start)} imports ${to}`);
  }
  for (const path of (await findExporters(view, target, importers)).exporters) {
    const { is } = await resolverOf(view).follow(
      memberOf(moduleAt(path, target.family === 'go' ? '.' : ''), to),
    );
    if ((is === 'symbol' || is === 'module') && !places.some((place) => place.startsWith(`${path}:`)))
      places.push(`${path} already has ${to}`);
  }
  return places;
}

/** Resolves the renamed code again, to check that exactly the same references still point to the symbol. */
export async function changedMeanings(
  view: View,
  after: View,
  target: TargetSymbol,
  uses: readonly Use[],
): Promise<string[]> {
  const [asked] = target.declarations;
  const before = (await view.unit(asked.path)) as Unit;
  const renamed = (await after.unit(asked.path))?.declarations[before.declarations.indexOf(asked)];
  if (!renamed || renamed.kind !== asked.kind)
    return [`${placeName(before, asked.start)} would no longer declare it`];
  const now = await findUses(after, await targetOf(after, renamed));
  const [was, is] = [byPosition(uses), byPosition(now.uses.filter(({ match }) => match === 'exact'))];
  const places = (list: [string, Use][], why: string): string[] =>
    list.map(([, { unit, mention }]) => `${placeName(unit, mention.start)} ${why}`);
  const pin = renamed.isPrivate || renamed.owner ? undefined : pinOf(renamed);
  return [
    ...places(
      [...is].filter(([key, { mixed }]) => mixed || !was.has(key)),
      `has another ${renamed.name}, which would be mixed up with it`,
    ),
    ...places(
      [...was].filter(([key]) => !is.has(key)),
      `would mean something else by ${renamed.name}`,
    ),
    ...(pin ? [`${placeName(before, asked.start)} under the new name, ${pin}`] : []),
  ];
}

/** Offsets move in a rename, but the order of a file's mentions does not. */
function byPosition(uses: readonly Use[]): Map<string, Use> {
  return new Map(
    [...Map.groupBy(uses, ({ unit }) => unit)].flatMap(([unit, own]) => {
      const order = new Map(unit.mentions.map((mention, index) => [mention, index]));
      return own.map((use) => [`${order.get(use.mention)} ${unit.path}`, use] as const);
    }),
  );
}
