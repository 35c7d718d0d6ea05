import { familyOf, isCode } from '../files/languages.ts';
import { isInPackage } from '../modules/resolve-import.ts';
import { ANY, TYPE, WHOLE_EXPORT } from '../syntax/route.ts';
import type { Declaration, Route, Scope } from '../syntax/unit.ts';
import {
  anyOf,
  bestOf,
  idOf,
  type Meaning,
  type ModuleMeaning,
  NOT_FOUND,
  NOT_KNOWN,
  NOT_OURS,
  type Resolver,
} from './meaning.ts';
import { heldBy, instanceOf, valueAt } from './values.ts';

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

/** Looks a name up in one scope, without the scopes around it. */
async function findIn(resolver: Resolver, scope: Scope, name: string, space: number = ANY): Promise<Meaning> {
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

/** A file with none of these, and without the name, can't export it and need not be parsed. */
export const PASSES_ON: RegExp =
  /\b(export|import)\s*(type\s*)?[*=]|\bmodule\.exports\b|::\s*\*|[{,]\s*\*\s*[,}]/;
const UNREADABLE: Meaning = { is: 'unknown', imported: 'member' };

export function exportOf(
  resolver: Resolver,
  module: ModuleMeaning,
  name: string,
  space: number = ANY,
): Promise<Meaning> {
  const { view } = resolver;
  const { from, specifier } = module;
  const family = familyOf(from);
  const isPackage = family === 'go' || family === 'java';
  const key = `${isPackage ? `${from} ${specifier}` : module.files} exports ${name} ${space}`;
  return resolver.guarded(key, async () => {
    const files =
      family === 'java' ? ((await view.resolve(from, specifier, [name])) as string[]) : module.files;
    const sources = await view.sources(files);
    const meanings: Meaning[] = sources.length < files.length ? [UNREADABLE] : [];
    for (const { path, text, obstacle } of sources) {
      const spelled = name !== WHOLE_EXPORT && text.includes(name);
      if (!obstacle && familyOf(path) && !spelled && (isPackage || !PASSES_ON.test(text))) continue;
      const unit = await view.unit(path);
      if (!unit) meanings.push(isCode(path) ? UNREADABLE : NOT_OURS);
      else if (
        !isPackage ||
        isInPackage(from, specifier, (await view.unit(from))?.packageName, unit.packageName)
      ) {
        const found = await findIn(resolver, unit.exports, name, space);
        meanings.push(found.is === 'missing' && unit.errors.length > 0 ? UNREADABLE : found);
      }
    }
    if (!isPackage) return anyOf(meanings);
    const found = bestOf(meanings);
    return found.is === 'missing' && family === 'java' && specifier !== '.' ? NOT_OURS : found;
  });
}

/** In Python, a package's modules are among its members. */
async function submoduleOf(
  { view }: Resolver,
  { from, specifier }: ModuleMeaning,
  name: string,
): Promise<Meaning> {
  if (specifier === '') return NOT_FOUND;
  const inner = specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`;
  const files = await view.resolve(from, inner, []);
  return typeof files === 'string' ? NOT_FOUND : { is: 'module', from, specifier: inner, files };
}
