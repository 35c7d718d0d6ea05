import { TYPE } from '../syntax/route.ts';
import type { Declaration, Route } from '../syntax/unit.ts';
import { type Meaning, NOT_KNOWN, NOT_OURS, type Resolver } from './meaning.ts';

function holdsValue({ kind, members }: Declaration): boolean {
  return !members && (kind === 'variable' || kind === 'field' || kind === 'parameter');
}

export async function valueAt(resolver: Resolver, route: Route): Promise<Meaning> {
  return heldBy(resolver, await resolver.follow(route));
}

/** What a variable holds. Anything else is its own value. */
export async function heldBy(resolver: Resolver, meaning: Meaning): Promise<Meaning> {
  if (meaning.is === 'foreign' && meaning.member) return NOT_KNOWN;
  if (meaning.is !== 'symbol') return meaning;
  const [first] = meaning.declarations.filter(holdsValue);
  if (!first) return meaning;
  const values = meaning.declarations.filter(({ space }) => space !== TYPE).map(({ value }) => value);
  if (meaning.mixed) return NOT_KNOWN;
  if (meaning.declarations.length > 1) return resolver.guarded(first, () => agreed(resolver, values));
  return first.value ? resolver.guarded(first, () => agreed(resolver, values)) : NOT_KNOWN;
}

/** The value that all of the routes lead to, if they do. */
export async function agreed(resolver: Resolver, routes: readonly (Route | undefined)[]): Promise<Meaning> {
  let common: Meaning | undefined;
  for (const route of routes) {
    const value = route ? await valueAt(resolver, route) : NOT_KNOWN;
    if (value.is === 'missing' || (common && !isSame(common, value))) return NOT_KNOWN;
    common = value;
  }
  return common ?? NOT_KNOWN;
}

function isSame(a: Meaning, b: Meaning): boolean {
  if (a.is === 'instance' && b.is === 'instance') return a.types[0] === b.types[0];
  if ('of' in a && 'of' in b) return a.is === b.is && isSame(a.of, b.of);
  return a.is === 'foreign' && b.is === 'foreign';
}

/** A value of a type. A foreign `generic` type may have the members of its argument. */
export async function instanceOf(resolver: Resolver, type: Meaning, generic = false): Promise<Meaning> {
  if (type.is === 'foreign' || type.is === 'missing') return generic ? NOT_KNOWN : NOT_OURS;
  if (type.is !== 'symbol' || type.mixed) return NOT_KNOWN;
  const types = type.declarations.filter(({ members, kind }) => members && kind !== 'variable');
  if (types.length > 0) return { is: 'instance', types };
  const alias = type.declarations.find(({ kind }) => kind === 'type');
  return alias ? resolver.guarded(alias, () => agreed(resolver, [alias.value])) : NOT_KNOWN;
}
