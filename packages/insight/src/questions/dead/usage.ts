import { posix } from 'node:path';
import type { Source } from '../../files/disk.ts';
import type { View } from '../../project/view.ts';
import { exportOf } from '../../resolve/lookup.ts';
import { idOf, type Meaning, NOT_KNOWN } from '../../resolve/meaning.ts';
import { isLoadedByName } from '../../resolve/pins.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { bindingsOf } from '../../syntax/read-unit.ts';
import { memberOf, moduleAt } from '../../syntax/route.ts';
import { scanText } from '../../syntax/script/scan-script.ts';
import type { Declaration, Route, Unit } from '../../syntax/unit.ts';
import { computedImports } from './entry-points.ts';

/** These two ids stand for code that always runs, and for users outside the project. */
export const RUNNING = 'running';
export const OUTSIDE = 'outside';

/** What uses what, by the ids of top-level symbols. */
export interface SymbolUsage {
  edges: Map<string, Set<string>>;
  /** Names that could not be resolved, and so may refer to any symbol. */
  loose: Set<string>;
  /** Names that are looked up on a value, or quoted. */
  memberNames: Set<string>;
}

export function link({ edges }: SymbolUsage, from: string, to: string): void {
  edges.set(from, (edges.get(from) ?? new Set<string>()).add(to));
}

export function topOf(declaration: Declaration): Declaration {
  const { parent } = declaration;
  return parent && (parent.kind !== 'module' || declaration.owner) ? topOf(parent) : declaration;
}

export async function noteUnit(view: View, unit: Unit, usage: SymbolUsage, isEntry: boolean): Promise<void> {
  const note = async (from: string, meaning: Meaning, whole: boolean): Promise<void> => {
    if (meaning.is === 'symbol')
      for (const used of meaning.declarations) link(usage, from, idOf(topOf(used)));
    if (meaning.is === 'module' && whole) await noteExports(view, meaning.files, usage, from);
  };
  for (const { name, route, role, within, property, quoted, keyword, qualifier } of unit.mentions) {
    if (role === 'definition' || isLocal(route)) continue;
    if (property || quoted || keyword || route.op === 'member' || unit.family === 'java')
      usage.memberNames.add(name);
    const meaning = await followPath(view, route);
    const isLost =
      meaning.is === 'unknown' ? !property || meaning.imported : meaning.is === 'missing' && !property;
    if (isLost && !keyword) usage.loose.add(name);
    // Python's `__all__` is its only mention in the role of an export.
    if (role === 'import' || (role === 'export' && unit.family !== 'python')) continue;
    const top = within && topOf(within);
    await note(top && !top.effects && !top.owner ? idOf(top) : RUNNING, meaning, !qualifier);
  }
  for (const { route } of unit.escapes) await note(RUNNING, await followPath(view, route), true);
  for (const { specifier } of unit.imports.filter((one) => /^\..*\*$/.test(one.specifier))) {
    const prefix = posix.join(unit.path, '..', specifier).slice(0, -1);
    await noteExports(
      view,
      (await view.tree()).files.filter((path) => path.startsWith(prefix)),
      usage,
      RUNNING,
    );
  }
  await noteExports(view, computedImports(await view.tree(), unit), usage, RUNNING);
  if (isEntry) await noteExports(view, [unit.path], usage, OUTSIDE);
  for (const name of unit.exports.bindings.keys()) {
    if (isLoadedByName(unit.path, name))
      await note(OUTSIDE, await followPath(view, memberOf(moduleAt(unit.path), name)), true);
  }
}

/** Any word in a file that is not parsed may be a name. */
export async function noteText(view: View, { path, text }: Source, usage: SymbolUsage): Promise<void> {
  for (const word of new Set(text.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu)))
    usage.loose.add(structuredClone(word));
  for (const { specifier } of scanText(text).imports) {
    const files = await view.resolve(path, specifier, []);
    if (typeof files !== 'string') await noteExports(view, files, usage, RUNNING);
  }
}

export async function noteExports(
  view: View,
  files: readonly string[],
  usage: SymbolUsage,
  from: string,
): Promise<void> {
  const resolver = resolverOf(view);
  for (const path of files) {
    const node = `exports of ${path}`;
    link(usage, from, node);
    const unit = usage.edges.has(node) ? undefined : await view.unit(path);
    if (!unit) continue;
    usage.edges.set(node, new Set());
    const meanings: Meaning[] = [];
    const module = { is: 'module', from: path, specifier: '', files: [path] } as const;
    for (const name of unit.exports.bindings.keys()) {
      if (unit.family !== 'python' || !name.startsWith('_'))
        meanings.push(await exportOf(resolver, module, name));
    }
    for (const wildcard of unit.exports.wildcards) meanings.push(await resolver.follow(wildcard));
    for (const meaning of meanings) {
      if (meaning.is === 'module') await noteExports(view, meaning.files, usage, node);
      if (meaning.is === 'symbol')
        for (const used of meaning.declarations) link(usage, node, idOf(topOf(used)));
    }
  }
}

function isLocal(route: Route): boolean {
  if (route.op !== 'name') return false;
  const bound = bindingsOf(route.scope, route.name);
  return bound?.every(({ local, alias, space }) => local && !alias && space & route.space) ?? false;
}

/** Follows names and modules, but not values: members are judged by their names alone. */
async function followPath(view: View, route: Route): Promise<Meaning> {
  const { follow } = resolverOf(view);
  if (route.op !== 'member')
    return route.op === 'name' || route.op === 'module' || route.op === 'foreign' ? follow(route) : NOT_KNOWN;
  const of = isLocal(route.of) ? NOT_KNOWN : await followPath(view, route.of);
  const isType = of.is === 'symbol' && of.declarations[0]?.kind !== 'module';
  return isType || of === NOT_KNOWN ? NOT_KNOWN : follow(route);
}
