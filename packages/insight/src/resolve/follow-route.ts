import { named, WHOLE_EXPORT } from '../syntax/route.ts';
import type { Declaration, Route } from '../syntax/unit.ts';
import { exportOf, findMember, findName } from './lookup.ts';
import { anyOf, type Meaning, NOT_KNOWN, NOT_OURS, type Resolver } from './meaning.ts';
import { agreed, heldBy, instanceOf, valueAt } from './values.ts';

const SAME_LIST = new Set(['filter', 'slice', 'sort', 'toSorted', 'reverse', 'toReversed']);
const ONE_ELEMENT = new Set(['find', 'findLast', 'at', 'pop', 'shift']);

type RouteOf<Op extends Route['op']> = Route & { op: Op };

export async function followRoute(resolver: Resolver, route: Route): Promise<Meaning> {
  switch (route.op) {
    case 'unknown':
      return NOT_KNOWN;
    case 'foreign':
      return NOT_OURS;
    case 'declared':
      return { is: 'symbol', declarations: [route.declaration] };
    case 'name':
      return findName(resolver, route);
    case 'module':
      return findModule(resolver, route);
    case 'member':
      return findMember(resolver, await valueAt(resolver, route.of), route.name, route.space);
    case 'instance':
    case 'generic':
      return instanceOf(resolver, await resolver.follow(route.of), route.op === 'generic');
    case 'list':
    case 'promise':
      return { is: route.op, of: await valueAt(resolver, route.of) };
    case 'element':
    case 'await': {
      const value = await underlying(resolver, route.of);
      if (value.is === (route.op === 'await' ? 'promise' : 'list')) return value.of;
      return route.op === 'await' && value.is !== 'foreign' ? value : NOT_KNOWN;
    }
    case 'base':
      return baseOf(resolver, await resolver.follow(route.of));
    case 'call':
      return resultOf(resolver, route.of);
    case 'argument':
      return agreed(
        resolver,
        (await calleesOf(resolver, route.of)).map(({ expects }) => expects?.[route.index]),
      );
    case 'key':
      return findKey(resolver, route);
    case 'keyword':
      return findKeyword(resolver, route);
  }
}

async function findModule(
  resolver: Resolver,
  { from, specifier, whole }: RouteOf<'module'>,
): Promise<Meaning> {
  const files = await resolver.view.resolve(from, specifier, []);
  if (typeof files === 'string')
    return files === 'foreign' ? NOT_OURS : { is: 'unknown', imported: 'module' };
  const module = { is: 'module', from, specifier, files } as const;
  const assigned = whole ? await exportOf(resolver, module, WHOLE_EXPORT) : undefined;
  return assigned?.is === 'symbol' ? assigned : module;
}

/** In Go, a named type may be a list or a map. */
async function underlying(resolver: Resolver, route: Route): Promise<Meaning> {
  const value = await valueAt(resolver, route);
  const inner = value.is === 'instance' ? value.types[0]?.value : undefined;
  return inner?.op === 'list' ? resolver.follow(inner) : value;
}

async function findKey(resolver: Resolver, { of, name, scope }: RouteOf<'key'>): Promise<Meaning> {
  const type = await underlying(resolver, of);
  if (type.is === 'instance') return findMember(resolver, type, name);
  const variable = await resolver.follow(named(name, scope));
  if (type.is === 'list') return variable;
  return type.is === 'foreign' && variable.is !== 'symbol' && variable.is !== 'unknown'
    ? NOT_OURS
    : NOT_KNOWN;
}

async function baseOf(resolver: Resolver, self: Meaning): Promise<Meaning> {
  const [type] = self.is === 'instance' ? self.types : self.is === 'symbol' ? self.declarations : [];
  const bases: Meaning[] = [];
  for (const base of type?.bases ?? []) bases.push(await valueAt(resolver, base));
  const types = bases.flatMap((base) => (base.is === 'instance' ? base.types : []));
  if (types.length === 0) return bases.length > 0 ? anyOf(bases) : NOT_OURS;
  return self.is === 'symbol' ? { is: 'symbol', declarations: types } : { is: 'instance', types };
}

async function calleesOf(resolver: Resolver, callee: Route): Promise<Declaration[]> {
  const value = await valueAt(resolver, callee);
  return value.is === 'symbol' ? value.declarations : [];
}

async function resultOf(resolver: Resolver, callee: Route): Promise<Meaning> {
  if (callee.op === 'member' && (SAME_LIST.has(callee.name) || ONE_ELEMENT.has(callee.name))) {
    const receiver = await valueAt(resolver, callee.of);
    if (receiver.is === 'list') return SAME_LIST.has(callee.name) ? receiver : receiver.of;
  }
  const callees = await calleesOf(resolver, callee);
  // Python calls a class, Rust a tuple struct and Go a type to convert to.
  if (callees.length > 0 && callees.every(({ kind }) => kind === 'class'))
    return { is: 'instance', types: callees };
  return agreed(
    resolver,
    callees.map(({ returns }) => returns),
  );
}

/** `name=` in a call: a parameter, or a field of a class that has no constructor of its own. */
async function findKeyword(resolver: Resolver, { of, name }: RouteOf<'keyword'>): Promise<Meaning> {
  const written = await resolver.follow(of);
  if (written.is === 'foreign' || (written.is === 'missing' && of.op === 'name')) {
    // These pass their keywords on, or make keys of them.
    const passesOn =
      'name' in of && /^(dict|partial|replace|_replace|update|SimpleNamespace|Mock|MagicMock)$/.test(of.name);
    return passesOn ? NOT_KNOWN : NOT_OURS;
  }
  let callee = await heldBy(resolver, written);
  if (callee.is === 'symbol' && callee.declarations[0]?.kind === 'class') {
    const initializer = await findMember(resolver, callee, '__init__');
    if (initializer.is !== 'symbol') return findMember(resolver, callee, name);
    callee = initializer;
  }
  if (callee.is !== 'symbol') return NOT_KNOWN;
  const declarations = callee.declarations.flatMap(({ keywords = [] }) =>
    keywords.filter((one) => one.name === name),
  );
  return declarations.length > 0 ? { is: 'symbol', declarations } : NOT_KNOWN;
}
