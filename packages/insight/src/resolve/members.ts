import { familyOf } from '../files/languages.ts';
import { ANY, WHOLE_EXPORT } from '../syntax/route.ts';
import type { Declaration } from '../syntax/unit.ts';
import { bestOf, idOf, type Meaning, type ModuleMeaning, NOT_FOUND, NOT_KNOWN } from './meaning.ts';
import { exportOf, submoduleOf } from './module-exports.ts';
import type { Resolver } from './resolver.ts';
import { findIn } from './scopes.ts';
import { heldBy, instanceOf, valueAt } from './values.ts';

export async function findMember(
  resolver: Resolver,
  of: Meaning,
  name: string,
  space: number = ANY,
): Promise<Meaning> {
  switch (of.is) {
    case 'module':
      return memberOfModule(resolver, of, name, space);
    case 'instance':
      return memberOfTypes(resolver, of.types, { name, space, isStatic: false });
    case 'symbol': {
      const holders = of.declarations.filter(({ members }) => members);
      if (holders.length > 0) return memberOfTypes(resolver, holders, { name, space, isStatic: true });
      const aliased = await instanceOf(resolver, of);
      return aliased.is === 'instance' ? findMember(resolver, aliased, name, space) : NOT_KNOWN;
    }
    case 'unknown':
      return of.imported === 'module' ? { is: 'unknown', imported: 'member' } : NOT_KNOWN;
    case 'missing':
      return NOT_KNOWN;
    default:
      return { is: 'foreign', member: true };
  }
}

async function memberOfModule(
  resolver: Resolver,
  module: ModuleMeaning,
  name: string,
  space: number,
): Promise<Meaning> {
  const found = await exportOf(resolver, module, name, space);
  if (found.is === 'symbol' || found.is === 'module') return found;
  const family = familyOf(module.from);
  if (family === 'python') return bestOf([found, await submoduleOf(resolver, module, name)]);
  if (family !== 'script' || found.is !== 'missing') return found;
  const whole = await exportOf(resolver, module, WHOLE_EXPORT);
  if (name === 'default') {
    const isCommonJs = /\bexports\b/.test((await resolver.view.sources(module.files))[0]?.text ?? '');
    return whole.is === 'missing' && isCommonJs ? module : whole;
  }
  return whole.is === 'missing' ? whole : findMember(resolver, await heldBy(resolver, whole), name, space);
}

interface Wanted {
  name: string;
  space: number;
  isStatic: boolean;
}

function memberOfTypes(resolver: Resolver, types: Declaration[], wanted: Wanted): Promise<Meaning> {
  const { name, space, isStatic } = wanted;
  return resolver.guarded(`${types.map(idOf)} ${name} ${space} ${isStatic}`, async () => {
    const own: Meaning[] = [];
    for (const type of types) own.push(await ownMember(resolver, type, wanted));
    if (own.some(({ is }) => is !== 'missing')) return bestOf(own);
    const inherited: Meaning[] = [];
    for (const route of types.flatMap(({ bases = [] }) => bases)) {
      const base = await valueAt(resolver, route);
      inherited.push(
        await (base.is === 'instance'
          ? memberOfTypes(resolver, base.types, wanted)
          : findMember(resolver, base, name)),
      );
    }
    return bestOf(inherited);
  });
}

async function ownMember(
  resolver: Resolver,
  type: Declaration,
  { name, space, isStatic }: Wanted,
): Promise<Meaning> {
  const family = familyOf(type.path);
  if (type.members && type.kind === 'module') return findIn(resolver, type.members, name, space);
  const fits = (member: Declaration): boolean =>
    (member.space & space) !== 0 &&
    (family !== 'script' || type.kind === 'enum' || Boolean(member.isStatic) === isStatic);
  const declarations = (type.members?.bindings.get(name) ?? []).filter(
    (member) => !member.alias && fits(member),
  );
  if (declarations.length === 0 && (family === 'go' || family === 'rust')) {
    declarations.push(...(await membersApart(resolver, type, name)).filter(fits));
  }
  return declarations.length > 0 ? { is: 'symbol', declarations } : NOT_FOUND;
}

/** Go and Rust declare methods apart from their type: in its package, or anywhere in its crate. */
async function membersApart(resolver: Resolver, type: Declaration, name: string): Promise<Declaration[]> {
  const { view } = resolver;
  const nearby = familyOf(type.path) === 'go' ? await view.resolve(type.path, '.', []) : undefined;
  const sources = nearby ? await view.sources(nearby as string[]) : await view.mentioning(name);
  const members: Declaration[] = [];
  for (const { path, text } of sources) {
    const unit =
      text.includes(name) && familyOf(path) === familyOf(type.path) ? await view.unit(path) : undefined;
    for (const member of unit?.declarations ?? []) {
      if (member.name === name && (await ownersOf(resolver, member)).includes(type)) members.push(member);
    }
  }
  return members;
}

export async function ownersOf(resolver: Resolver, { owner }: Declaration): Promise<Declaration[]> {
  if (!owner) return [];
  if (owner.op === 'declared') return owner.declaration.scope.bindings.get(owner.declaration.name) ?? [];
  const instance = await instanceOf(resolver, await resolver.follow(owner));
  return instance.is === 'instance' ? instance.types : [];
}
