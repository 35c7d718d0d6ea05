import type { View } from '../../project/view.ts';
import { type TargetSymbol, targetOf } from '../../resolve/targets.ts';
import type { Declaration } from '../../syntax/unit.ts';

const MISSING =
  /Property '(?<member>[^']+)' is missing in type '(?<given>[\w$]*).*?' but required in type '(?<wanted>[\w$]*)/g;

/**
 * A class may fit an interface without naming it. These are the methods of classes that a rename would leave behind,
 * going by the compiler's errors, which name the types that no longer fit. Nobody asked to change those types, so only
 * a method with a body is joined: a field's name may be stored data, and a bare signature may describe others' code.
 */
export async function matchedMethods(
  view: View,
  { name, family, declarations, namesakes }: TargetSymbol,
  to: string,
  errors: readonly string[],
): Promise<TargetSymbol[]> {
  const areMethods = (all: readonly Declaration[]): boolean => all.every(({ kind }) => kind === 'method');
  if (family !== 'script' || !areMethods(declarations)) return [];
  const missing = errors.flatMap((error) =>
    [...error.matchAll(MISSING)].filter(({ groups }) => [name, to].includes(groups?.member ?? '')),
  );
  const types = new Set(missing.flatMap(({ groups }) => [groups?.given, groups?.wanted]));
  const others = namesakes.filter((one) => !declarations.includes(one) && types.has(one.parent?.name));
  const matched: TargetSymbol[] = [];
  for (const sameType of Map.groupBy(others, ({ parent }) => parent?.name).values()) {
    // An error does not say which of two types with one name it means.
    if (new Set(sameType.map(({ parent }) => parent)).size > 1) return [];
    matched.push(await targetOf(view, sameType[0] as Declaration));
  }
  const isWrittenHere = ({ parent, body }: Declaration): boolean => parent?.kind === 'class' && !!body;
  return matched.every((one) => areMethods(one.declarations) && one.declarations.every(isWrittenHere))
    ? matched
    : [];
}
