import { ANY, type Route, TYPE } from '../syntax/route.ts';
import type { Scope } from '../syntax/unit.ts';
import { anyOf, bestOf, type Meaning, NOT_FOUND, NOT_OURS } from './meaning.ts';
import { findMember } from './members.ts';
import type { Resolver } from './resolver.ts';
import { valueAt } from './values.ts';

const BUILT_IN =
  /^(console|process|Math|JSON|Object|Array|Promise|Number|String|Date|Reflect|Symbol|System)$/;

export async function findName(
  resolver: Resolver,
  { name, scope, space }: Route & { op: 'name' },
): Promise<Meaning> {
  let doubtful = false;
  let outside: Meaning = NOT_FOUND;
  for (let current: Scope | undefined = scope; current; current = current.parent) {
    if (current.wildcards.length === 0 && !current.bindings.has(name)) continue;
    const bound = await boundIn(resolver, current, name, space);
    if (bound.is !== 'missing') return doubtful && bound.is === 'symbol' ? { ...bound, mixed: true } : bound;
    const found = await throughWildcards(resolver, current, name, space);
    if (found.is === 'symbol' || found.is === 'module') return found;
    doubtful ||= found.is === 'unknown';
    outside = anyOf([outside, found]);
  }
  return outside.is === 'missing' && BUILT_IN.test(name) ? NOT_OURS : outside;
}

/** What one scope has under a name, without those round it. */
export async function findIn(
  resolver: Resolver,
  scope: Scope,
  name: string,
  space: number = ANY,
): Promise<Meaning> {
  const bound = await boundIn(resolver, scope, name, space);
  return bound.is === 'missing' && name !== 'default'
    ? throughWildcards(resolver, scope, name, space)
    : bound;
}

async function boundIn(resolver: Resolver, scope: Scope, name: string, space: number): Promise<Meaning> {
  const bound = (scope.bindings.get(name) ?? []).filter((declaration) => declaration.space & space);
  const declarations = bound.filter(({ alias }) => !alias);
  const meanings: Meaning[] = declarations.length > 0 ? [{ is: 'symbol', declarations }] : [];
  for (const { alias, renames, path } of bound) {
    if (!alias) continue;
    const meaning = await resolver.follow(alias);
    // In Rust, `use` brings in a function beside a module of the same name.
    if (path.endsWith('.rs') && !fitsSpace(meaning, space)) continue;
    meanings.push(renames && meaning.is === 'symbol' ? { ...meaning, aliased: true } : meaning);
  }
  return bound[0]?.path.endsWith('.rs') ? bestOf(meanings) : anyOf(meanings);
}

function fitsSpace(meaning: Meaning, space: number): boolean {
  if (meaning.is === 'module') return (space & TYPE) !== 0;
  return meaning.is !== 'symbol' || meaning.declarations.some((declaration) => declaration.space & space);
}

async function throughWildcards(
  resolver: Resolver,
  scope: Scope,
  name: string,
  space: number,
): Promise<Meaning> {
  const meanings: Meaning[] = [];
  for (const wildcard of scope.wildcards) {
    const holder = await valueAt(resolver, wildcard);
    if (holder.is === 'missing' || (await keepsPrivate(resolver, holder, name))) continue;
    meanings.push(await findMember(resolver, holder, name, space));
  }
  return bestOf(meanings);
}

/** In Rust, `*` takes private names only from a module further out. */
async function keepsPrivate({ view }: Resolver, holder: Meaning, name: string): Promise<boolean> {
  if (holder.is !== 'module' || !holder.from.endsWith('.rs') || /^(super|crate|$)/.test(holder.specifier))
    return false;
  const unit = await view.unit(holder.files[0] ?? '');
  return unit?.exports.bindings.get(name)?.every(({ exported }) => !exported) ?? false;
}
