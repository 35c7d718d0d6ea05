import type { View } from '../../project/view.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { targetOf } from '../../resolve/targets.ts';
import { findUses, type Use } from '../../resolve/uses.ts';
import type { Declaration, Route, Span, Unit } from '../../syntax/unit.ts';

/** The types whose data has a field, at any depth. */
export interface Holders {
  types: Set<Declaration>;
  /** The files that spell one of them. */
  units: Unit[];
  /** The calls that have one as a type argument. */
  calls: Use[];
  /** Whether a type that is written in this file is one, even a union or a type with no name. */
  isType(path: string, type: Route | undefined): boolean;
}

/** `uses` are those of the field, which show where a type with no name declares it. */
export async function holdersOf(
  view: View,
  owners: Iterable<Declaration>,
  uses: readonly Use[],
): Promise<Holders> {
  const types = new Set<Declaration>();
  const units = new Set<Unit>();
  /** Where each file spells one. */
  const starts = new Map<string, Set<number>>();
  const routes = new Set<Route>();
  const calls: Use[] = [];

  async function addType(type: Declaration): Promise<void> {
    if (types.has(type)) return;
    types.add(type);
    await addUses((await findUses(view, await targetOf(view, type))).uses);
  }
  async function addUses(found: readonly Use[]): Promise<void> {
    for (const use of found.filter(({ match, mention }) => match === 'exact' && mention.role === 'type')) {
      const { unit, mention } = use;
      units.add(unit);
      starts.set(unit.path, (starts.get(unit.path) ?? new Set<number>()).add(mention.start));
      if (!mention.property || mention.route.op !== 'unknown') routes.add(mention.route);
      for (const outer of unit.mentions.filter(({ typeArguments }) => isIn(typeArguments, mention.start))) {
        if (outer.role === 'call') calls.push({ ...use, mention: outer });
        else if (await isOwnData(view, outer.route)) routes.add(outer.route);
      }
      const type = holderAround(use);
      if (type) await addType(type);
    }
  }
  for (const owner of owners) await addType(owner);
  await addUses(uses);

  function isType(path: string, type: Route | undefined): boolean {
    if (!type || routes.has(type)) return type !== undefined;
    if (type.op === 'unknown')
      return (
        starts
          .get(path)
          ?.values()
          .some((start) => isIn(type.written, start)) ?? false
      );
    return 'of' in type && !['member', 'argument', 'call'].includes(type.op) && isType(path, type.of);
  }
  return { types, units: [...units], calls, isType };
}

/** The type that has this as a part of its data. What a function takes or gives is none. */
function holderAround({ unit, mention: { within, start } }: Use): Declaration | undefined {
  // `within` leaves out a type that is declared in a function.
  const shape = unit.declarations.find(
    ({ kind, range }) => (kind === 'interface' || kind === 'type') && isIn(range, start),
  );
  const members = [...(shape?.members?.bindings.values() ?? [])].flat();
  const part = members.find(({ range }) => isIn(range, start)) ?? shape ?? within;
  if (!part || part.isPrivate || hasSignature(unit.text.slice(part.start, start))) return undefined;
  if (shape) return shape;
  return part.kind === 'field' && part.parent?.kind === 'class' ? part.parent : undefined;
}

/** `Page<User>` holds a user. A function's type, such as `FC<Props>`, holds nothing, and a dependency's seldom does. */
async function isOwnData(view: View, generic: Route): Promise<boolean> {
  const meaning = await resolverOf(view).follow(generic);
  const [type] = meaning.is === 'symbol' ? meaning.declarations : [];
  const unit = type && (await view.unit(type.path));
  return unit !== undefined && !hasSignature(unit.text.slice(type?.start, type?.range.end));
}

function hasSignature(type: string): boolean {
  return type.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').includes('(');
}

function isIn(span: Span | undefined, offset: number): boolean {
  return span !== undefined && span.start <= offset && offset < span.end;
}
