import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { fullName, placeName } from '../../questions/describe.ts';
import { lineageOf } from '../../resolve/lineage.ts';
import { ownersOf } from '../../resolve/lookup.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { type TargetSymbol, targetOf, unitsMentioning } from '../../resolve/targets.ts';
import { findUses, type Use } from '../../resolve/uses.ts';
import { valueAt } from '../../resolve/values.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';
import { dataDoubts } from './data-doubts.ts';
import type { MayFind } from './dynamic-lookups.ts';
import { extendsOnlyExceptions } from './python-uses.ts';
import { isSymbolKey } from './typed-flows.ts';

/** A member's name can matter where it is never written: to a base class, a structural type or a computed key. */
export async function memberDoubts(
  view: View,
  target: TargetSymbol,
  uses: readonly Use[],
  mayFind: MayFind,
  compiler?: Compiler,
): Promise<string[]> {
  const resolver = resolverOf(view);
  const doubts: string[] = [];
  const at = async ({ path, start }: Declaration, why: string): Promise<void> => {
    doubts.push(`${placeName((await view.unit(path)) as Unit, start)} ${why}`);
  };
  const types = new Set<Declaration>();
  const owners = new Set<Declaration>();
  for (const member of target.declarations.filter(({ owner }) => owner)) {
    const lineage = await lineageOf(resolver, member);
    for (const type of lineage.types) types.add(type);
    for (const owner of lineage.owners) owners.add(owner);
    // A compiler knows the members of an outside base, but not the hooks that a dynamic one looks for.
    const isDynamic =
      target.family === 'python' || (target.family === 'script' && member.parent?.kind === 'class');
    if (compiler && !isDynamic) continue;
    const isHidden = member.isPrivate && target.family !== 'python' && !member.contract;
    // A framework that catches an exception may read a field of it, such as `status_code`.
    const isException =
      compiler && lineage.open && (await extendsOnlyExceptions(view, target, lineage.types));
    if (isException && (await compiler.isInDependencies?.(target.name)) === false) continue;
    if (lineage.open && !isHidden) await at(member, 'may belong to a base type or trait outside the project');
    else if (await mayServeLibrary(view, target, member))
      await at(member, "may be called through a dependency's interface");
  }
  for (const owner of owners) {
    if (owner.kind === 'variable' && (await isHandedOn(view, owner)))
      await at(owner, 'is an object that is used as a whole, keys and all');
  }
  for (const other of compiler ? [] : target.namesakes) {
    if (await mayStandIn(view, target, [...owners], other))
      await at(other, `${fullName(other)} is in a type that may stand in for its own`);
  }
  const units = new Set(uses.map(({ unit }) => unit));
  for (const { path } of types) units.add((await view.unit(path)) as Unit);
  for (const unit of target.name.startsWith('#') ? [] : units) {
    for (const { route, start } of unit.escapes) {
      const value = await valueAt(resolver, route);
      const held = value.is === 'instance' ? value.types : value.is === 'symbol' ? value.declarations : [];
      if (!held.some((type) => types.has(type)) || !mayFind(unit, start)) continue;
      if (!(compiler && target.family === 'script' && (await isSymbolKey(compiler, unit, start))))
        doubts.push(`${placeName(unit, start)} reads its type by a computed key`);
    }
  }
  return [...doubts, ...(await dataDoubts(view, target, uses, owners, units, compiler))];
}

/** Go's types satisfy an interface without naming it. */
async function mayServeLibrary(
  view: View,
  { family }: TargetSymbol,
  { kind, exported, path }: Declaration,
): Promise<boolean> {
  if (family !== 'go' || kind !== 'method' || !exported) return false;
  const { textOf, tree } = await view.files();
  const manifest = tree.nearest(path, 'go.mod');
  return /^\s*require\b/m.test((manifest && (await textOf(manifest))) ?? '');
}

async function isHandedOn(view: View, object: Declaration): Promise<boolean> {
  const { uses } = await findUses(view, await targetOf(view, object));
  return uses.some(
    ({ mention: { role, qualifier } }) =>
      !qualifier && role !== 'definition' && role !== 'import' && role !== 'export',
  );
}

async function mayStandIn(
  view: View,
  { family }: TargetSymbol,
  owners: Declaration[],
  other: Declaration,
): Promise<boolean> {
  const [theirs] = await ownersOf(resolverOf(view), other);
  if (!theirs) return family !== 'rust';
  for (const ours of owners) {
    const kinds = [ours.kind, theirs.kind];
    if (family === 'rust' || kinds.includes('enum') || kinds.includes('module')) continue;
    // Go converts between structs with the same fields.
    if (family === 'go' && other.kind === 'field' && namesOf(ours) === namesOf(theirs)) return true;
    if (family !== 'script' ? kinds.includes('interface') : kinds.some((kind) => kind !== 'class'))
      return true;
    if (family === 'script' && ((await fits(view, ours, theirs)) || (await fits(view, theirs, ours))))
      return true;
  }
  return false;
}

function namesOf({ members }: Declaration): string {
  return [...(members?.bindings.keys() ?? [])].join();
}

/** Whether one class is structurally assignable to another, which some code uses as a type. */
async function fits(view: View, given: Declaration, wanted: Declaration): Promise<boolean> {
  const members = [...(wanted.members?.bindings.values() ?? [])].flat().filter(({ isStatic }) => !isStatic);
  if (members.some(({ isPrivate }) => isPrivate)) return false;
  if (
    !given.bases?.length &&
    members.some(({ name, kind }) => kind === 'method' && !given.members?.bindings.has(name))
  )
    return false;
  const units = await unitsMentioning(view, wanted.name, 'script');
  return units.some(({ mentions }) =>
    mentions.some(({ name, role }) => name === wanted.name && role === 'type'),
  );
}
