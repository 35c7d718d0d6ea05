import type { Definition, Place, Reference } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import type { Use } from '../resolve/uses.ts';
import { linesOf } from '../syntax/lines.ts';
import type { Declaration, Unit } from '../syntax/unit.ts';

/** `total`, or `Cart.total` for a member. */
export function fullName({ name, owner, parent, local }: Declaration): string {
  const holder =
    owner?.op === 'declared' ? owner.declaration.name : owner && 'name' in owner ? owner.name : undefined;
  const prefix = holder ?? (local ? undefined : parent?.name);
  return prefix ? `${prefix}.${name}` : name;
}

export function quote({ options }: View, file: { path: string; text: string }, offset: number): string {
  return options.mayRead?.(file.path) === false ? '' : linesOf(file).textAt(offset);
}

export function placeName(file: { path: string; text: string }, offset: number): string {
  return `${file.path}:${linesOf(file).placeOf(offset).line}`;
}

export function placeAt(file: { path: string; text: string }, offset: number): Place {
  return { path: file.path, ...linesOf(file).placeOf(offset) };
}

export function placeKey({ path, line, column }: Place): string {
  return `${line}:${column}:${path}`;
}

export function definitionOf(view: View, unit: Unit, declaration: Declaration): Definition {
  const { placeOf } = linesOf(unit);
  const { kind, start, range, exported, owner, parent, isPrivate } = declaration;
  return {
    name: fullName(declaration),
    kind,
    path: unit.path,
    ...placeOf(start),
    endLine: placeOf(Math.max(start, range.end - 1)).line,
    exported: Boolean(exported ?? (owner && parent?.exported && !isPrivate)),
    signature: quote(view, unit, start),
    match: 'exact',
  };
}

export function referenceOf(view: View, { unit, mention, match }: Use): Reference {
  const { start, role, within } = mention;
  const place = { path: unit.path, ...linesOf(unit).placeOf(start) };
  return {
    ...place,
    role,
    match,
    text: quote(view, unit, start),
    ...(within && { within: fullName(within) }),
  };
}

/** The first few of a list, one a line. */
export function listed(lines: readonly string[], limit = 20): string {
  const more = lines.length > limit ? [`… and ${lines.length - limit} more`] : [];
  return [...lines.slice(0, limit), ...more].map((line) => `\n  ${line}`).join('');
}
