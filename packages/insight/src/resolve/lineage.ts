import type { Declaration, Route } from '../syntax/unit.ts';
import { ownersOf } from './lookup.ts';
import type { Resolver } from './meaning.ts';
import { valueAt } from './values.ts';

export interface Lineage {
  owners: Declaration[];
  /** The owners, and all that they extend or implement. */
  types: Set<Declaration>;
  /** Some of that lies outside the project, or could not be told. */
  open: boolean;
}

export async function lineageOf(resolver: Resolver, member: Declaration): Promise<Lineage> {
  const owners = await ownersOf(resolver, member);
  const lineage = { owners, types: new Set(owners), open: owners.length === 0 && !member.contract };
  const add = async (route: Route): Promise<void> => {
    const base = await valueAt(resolver, route);
    if (base.is === 'instance') for (const type of base.types) lineage.types.add(type);
    else lineage.open = true;
  };
  if (member.contract) await add(member.contract);
  // A Rust trait's method has nothing to do with those of the traits that it requires.
  if (member.path.endsWith('.rs')) return lineage;
  for (const type of lineage.types) for (const base of type.bases ?? []) await add(base);
  return lineage;
}
