import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import type { Meaning } from '../../resolve/meaning.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { type TargetSymbol, unitsMentioning } from '../../resolve/targets.ts';
import type { Use } from '../../resolve/uses.ts';
import { valueAt } from '../../resolve/values.ts';
import type { Declaration, Route, Unit } from '../../syntax/unit.ts';
import { isCast, isStringified, resultOrigin } from './call-results.ts';
import { encodingDoubts } from './go-encoding.ts';
import { holdersOf } from './holders.ts';
import { GOES_IN, GOES_OUT, staysTyped } from './typed-flows.ts';

/** A field's name is also data wherever its object is serialised, parsed or passed to a library. */
export async function dataDoubts(
  view: View,
  { name, family, declarations, namesakes }: TargetSymbol,
  uses: readonly Use[],
  owners: ReadonlySet<Declaration>,
  using: ReadonlySet<Unit>,
  compiler?: Compiler,
): Promise<string[]> {
  const isShape = [...owners].some(({ kind }) => kind === 'interface' || kind === 'type');
  const isData = declarations.some(
    ({ kind, isPrivate, isStatic }) => !isPrivate && !isStatic && (isShape || kind === 'field'),
  );
  if (isData && family === 'python') return nestedDicts(view, owners);
  if (!isData || (family !== 'script' && (family !== 'go' || isShape))) return [];
  if (family === 'go') return encodingDoubts(view, declarations, owners, using, compiler);

  const units = new Set(using);
  for (const { name } of owners)
    for (const unit of name ? await unitsMentioning(view, name, family) : []) units.add(unit);
  const resolver = resolverOf(view);
  const areMethods = declarations.every(({ kind }) => kind === 'method');
  // A class's method is no data, whichever interface lists it too. One that only happens to fit may serve a library too.
  const ofClasses = declarations.filter(({ parent }) => parent?.kind === 'class');
  const mayGoOut = !(compiler && areMethods && ofClasses.some((one) => !namesakes.includes(one)));
  const mayComeIn = isShape || owners.size === 0;
  const holders = await holdersOf(view, areMethods ? [] : owners, areMethods ? [] : uses);
  const types = new Set([...owners, ...holders.types]);
  const names = [...types].map(({ name }) => name);
  const typesOf = (meaning: Meaning): Declaration[] =>
    'of' in meaning ? typesOf(meaning.of) : meaning.is === 'instance' ? meaning.types : [];
  async function isDeclaredAsHolder(value: Route): Promise<boolean> {
    const meaning = await resolver.follow(value);
    return meaning.is === 'symbol' && meaning.declarations.some((one) => holders.isType(one.path, one.value));
  }

  const doubts: string[] = [];
  for (const unit of new Set([...units, ...holders.units])) {
    for (const { value, expected, start } of unit.flows) {
      const held = await valueAt(resolver, value);
      const given = typesOf(held);
      const wanted = typesOf(await valueAt(resolver, expected));
      const isGiven = given.some((type) => types.has(type)) || (await isDeclaredAsHolder(value));
      const isWanted = wanted.some((type) => types.has(type)) || holders.isType(unit.path, expected);
      const isInferred = !isGiven && !given[0] && held.is !== 'foreign';
      if (isInferred && !areMethods && (await isStringified(compiler, unit, value, start, names)))
        doubts.push(`${placeName(unit, start)} ${GOES_OUT}`);
      if (isGiven === isWanted || (isGiven ? !mayGoOut || wanted[0] : !mayComeIn || given[0])) continue;
      const origin = compiler && isWanted ? await resultOrigin(compiler, unit, value, names) : undefined;
      if (origin === 'declared' && areMethods) continue;
      if (
        !compiler ||
        origin === 'claimed' ||
        !(await staysTyped(compiler, unit, start, isGiven ? 'out' : 'in', names))
      )
        doubts.push(`${placeName(unit, start)} ${isGiven ? GOES_OUT : GOES_IN}`);
    }
  }
  const isSupplied = mayBeSupplied(name, uses);
  for (const { unit, mention } of mayComeIn ? holders.calls : []) {
    // `new Map<string, User>()` starts empty, but `new App<Env>()` may be a cast too.
    const isNew = /\bnew [\w$.]*$/.test(unit.text.slice(Math.max(0, mention.start - 100), mention.start));
    if (isNew ? !isSupplied : !compiler || (await isCast(compiler, unit, mention, [name, ...names])))
      doubts.push(`${placeName(unit, mention.start)} ${GOES_IN}`);
  }
  return doubts;
}

/** A member that no code gives a value must get one where the compiler can't see. */
function mayBeSupplied(name: string, uses: readonly Use[]): boolean {
  return uses.some(({ match, unit, mention: { start, gives } }) => {
    const owner = unit.declarations.find((one) => one.start === start)?.parent;
    const isAssigned = /^['"]?\]? *=[^=>]/.test(
      unit.text.slice(start + name.length, start + name.length + 9),
    );
    return (
      match === 'exact' && (gives || isAssigned || (owner && !['interface', 'type'].includes(owner.kind)))
    );
  });
}

/** Python's `asdict` also makes keys of the fields of each dataclass inside the one that it is given. */
async function nestedDicts(view: View, owners: ReadonlySet<Declaration>): Promise<string[]> {
  if ((await view.mentioning('asdict')).length === 0) return [];
  const { types } = await holdersOf(view, owners, []);
  const doubts: string[] = [];
  for (const unit of await unitsMentioning(view, 'asdict', 'python')) {
    for (const { route, start } of unit.escapes) {
      if (!/^(\w+\.)?asdict\(/.test(unit.text.slice(start, start + 20))) continue;
      const value = await valueAt(resolverOf(view), route);
      if (value.is === 'instance' && value.types.some((type) => types.has(type)))
        doubts.push(`${placeName(unit, start)} ${GOES_OUT}`);
    }
  }
  return doubts;
}
