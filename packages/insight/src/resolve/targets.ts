import { type Family, familyOf } from '../files/languages.ts';
import type { View } from '../project/view.ts';
import { memberOf, moduleAt } from '../syntax/route.ts';
import type { Declaration, Unit } from '../syntax/unit.ts';
import { type Lineage, lineageOf } from './lineage.ts';
import { resolverOf } from './resolver.ts';

/** One symbol: declarations that share a name and can only be changed together. */
export interface TargetSymbol {
  name: string;
  family: Family;
  /** The one that was asked for comes first. */
  declarations: [Declaration, ...Declaration[]];
  isMember: boolean;
  /** Members of the same name in types that are not related to its own. */
  namesakes: Declaration[];
}

export async function unitsMentioning(view: View, word: string, family?: Family): Promise<Unit[]> {
  const sources = (await view.mentioning(word)).filter(({ path }) => !family || familyOf(path) === family);
  const units: Unit[] = [];
  for (const [index, { path }] of sources.entries()) {
    const unit = await view.unit(path);
    if (unit) units.push(unit);
    view.options.onProgress?.({ done: index + 1, total: sources.length });
  }
  return units;
}

/** Collects a symbol's overloads, merged declarations, overrides and the members that they override. */
export async function targetOf(view: View, asked: Declaration): Promise<TargetSymbol> {
  const family = familyOf(asked.path) as Family;
  const { name } = asked;
  // A constructor's parameter can be a field too.
  const twins =
    (await view.unit(asked.path))?.declarations.filter(({ start }) => start === asked.start) ?? [];
  const member = [asked, ...twins].find(({ owner }) => owner);
  const { related, namesakes } = member
    ? await relatives(view, member, family)
    : { related: await sameBinding(view, asked, family), namesakes: [] };
  const others = [...new Set([...twins, ...related])].filter((declaration) => declaration !== asked);
  return { name, family, declarations: [asked, ...others], isMember: member !== undefined, namesakes };
}

async function sameBinding(view: View, asked: Declaration, family: Family): Promise<Declaration[]> {
  const { name, path, scope, local, space } = asked;
  if (family === 'go' && !local && name !== 'init') {
    // Go may declare it once for each platform, by build tags.
    const meaning = await resolverOf(view).follow(memberOf(moduleAt(path, '.'), name));
    if (meaning.is === 'symbol') return meaning.declarations;
  }
  const bound = (scope.bindings.get(name) ?? []).filter(({ alias }) => !alias);
  return family === 'script' ? bound : bound.filter((other) => other.space & space);
}

async function relatives(
  view: View,
  member: Declaration,
  family: Family,
): Promise<{ related: Declaration[]; namesakes: Declaration[] }> {
  const resolver = resolverOf(view);
  const own = await view.unit(member.path);
  const units = member.name.startsWith('#') && own ? [own] : await unitsMentioning(view, member.name, family);
  const lineages = new Map<Declaration, Lineage>([[member, await lineageOf(resolver, member)]]);
  for (const other of units.flatMap(({ declarations }) => declarations)) {
    if (other.name !== member.name || !other.owner || !(other.space & member.space)) continue;
    if (family === 'script' && Boolean(other.isStatic) !== Boolean(member.isStatic)) continue;
    lineages.set(other, await lineageOf(resolver, other));
  }
  const inherits = (a: Lineage, b: Lineage): boolean => b.owners.some((owner) => a.types.has(owner));
  const related = new Set([member]);
  for (const known of related) {
    const lineage = lineages.get(known) as Lineage;
    for (const [other, its] of lineages)
      if (inherits(lineage, its) || inherits(its, lineage)) related.add(other);
  }
  return { related: [...related], namesakes: [...lineages.keys()].filter((other) => !related.has(other)) };
}

/** Whether another file could use it. */
export function isShared({ declarations, family, name, isMember }: TargetSymbol): boolean {
  if (isMember) return !name.startsWith('#');
  return declarations.some(({ local, exported, global, kind }) =>
    family === 'script' ? exported || global : !local || (family === 'python' && kind === 'parameter'),
  );
}
