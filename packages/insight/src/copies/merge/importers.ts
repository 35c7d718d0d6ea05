import type { Splice } from '@kerf/sandbox/files';
import { specifierOf } from '../../change/mend-imports/specifier.ts';
import { type ImportMove, isMovable, moveImports } from '../../change/move-imports.ts';
import { doubtsAbout } from '../../change/rename/doubts.ts';
import { importGraph, reachedFrom, reversed } from '../../graph/import-graph.ts';
import type { View } from '../../project/view.ts';
import { entryFiles } from '../../questions/dead/entry-points.ts';
import { findExporters } from '../../resolve/escapes.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { targetOf } from '../../resolve/targets.ts';
import { findUses } from '../../resolve/uses.ts';
import { boundTo, isInside, runsOnLoad } from '../../syntax/read-unit.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';
import type { FunctionSite } from './behaviour.ts';
import { packageOf } from './doubts.ts';

/** A module imported for what it does, or an assignment to a property at the top of a file. */
const ACTS_ON_LOAD = /^import\s*['"]|^[\w$]+[.[].*[^=!<>]=[^=>]/m;

/** Points the imports of each copy at the function that is kept. `passedOn` are the copies that must stay exported. */
export async function repointImporters(
  view: View,
  kept: FunctionSite,
  copies: readonly FunctionSite[],
): Promise<{ plan: Map<Unit, Splice[]>; passedOn: Set<Declaration> }> {
  const importers = reversed(await importGraph(view));
  const entries = await entryFiles(await view.files());
  const moves = new Map<Unit, ImportMove[]>();
  const passedOn = new Set<Declaration>();
  for (const copy of copies) {
    const target = await targetOf(view, copy.declaration);
    const found = await findUses(view, target);
    // Anything that would block a rename, such as a mock of the module, needs the old name to stay.
    const isSure = (await doubtsAbout(view, target, found, importers)).length === 0;
    const outside = found.uses.filter(({ unit }) => unit !== copy.unit);
    const moved = new Set<Declaration>();
    for (const unit of isSure ? new Set(outside.map((use) => use.unit)) : []) {
      const own = await movesIn(view, unit, kept, copy);
      moves.set(unit, [...(moves.get(unit) ?? []), ...own]);
      for (const { alias } of own) moved.add(alias);
    }
    const isLeft = outside.some(
      ({ unit, mention }) =>
        !moved.has(boundTo(mention) as Declaration) &&
        !moves.get(unit)?.some(({ alias }) => isInside(alias, mention.start)),
    );
    const { exporters } = await findExporters(view, target, importers);
    const isPublic = [...exporters].some((path) => entries.has(path));
    if (!isSure || isLeft || isPublic || isNeededInPlace(copy, copies)) passedOn.add(copy.declaration);
  }
  const changed = [...moves].filter(([, own]) => own.length > 0);
  return { plan: new Map(changed.map(([unit, own]) => [unit, moveImports(unit, own)])), passedOn };
}

/** `__all__` lists it, or its file would be no module without it. */
function isNeededInPlace({ unit, declaration }: FunctionSite, copies: readonly FunctionSite[]): boolean {
  if (unit.family === 'python') return new RegExp(`['"]${declaration.name}['"]`).test(unit.text);
  const exported = [...unit.exports.bindings.values()].flat();
  return exported.every((one) => copies.some((copy) => copy.declaration === one));
}

/** The imports in `unit` that take a copy straight from its file, where they can as well take the one that is kept. */
async function movesIn(
  view: View,
  unit: Unit,
  kept: FunctionSite,
  copy: FunctionSite,
): Promise<ImportMove[]> {
  const tree = await view.tree();
  const isSameFile = copy.unit === kept.unit;
  const isForeign = packageOf(tree, unit.path) !== packageOf(tree, kept.unit.path);
  if (isForeign || (!isSameFile && (await actsOnLoad(view, copy.unit)))) return [];
  const moves: ImportMove[] = [];
  for (const alias of unit.aliases) {
    const { alias: route, range } = alias;
    if (route?.op !== 'member' || route.of.op !== 'module' || route.name !== copy.declaration.name) continue;
    const { specifier } = route.of;
    const files = await view.resolve(unit.path, specifier, []);
    const isPlain = isMovable(unit, alias) && !/^type\s/.test(unit.text.slice(range.start, range.end));
    if (!isPlain || typeof files === 'string' || files[0] !== copy.unit.path) continue;
    const meaning = await resolverOf(view).follow(route);
    if (meaning.is !== 'symbol' || !meaning.declarations.includes(copy.declaration)) continue;
    const to = isSameFile ? specifier : await specifierOf(view, unit, kept.unit.path);
    const { name } = kept.declaration;
    if (to)
      moves.push({ alias, specifier, to, item: alias.name === name ? name : `${name} as ${alias.name}` });
  }
  return moves;
}

/** Whether loading a file has side effects, so that its import can't be dropped or reordered. */
async function actsOnLoad(view: View, { path }: Unit): Promise<boolean> {
  for (const loaded of reachedFrom(await importGraph(view), [path])) {
    const unit = await view.unit(loaded);
    if (!unit || runsOnLoad(unit) || ACTS_ON_LOAD.test(unit.text)) return true;
  }
  return false;
}
