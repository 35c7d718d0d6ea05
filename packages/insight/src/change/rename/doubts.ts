import { posix } from 'node:path';
import { stemOf } from '../../files/tree.ts';
import type { ImportGraph } from '../../project/answers.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import { findEscapes } from '../../resolve/escapes.ts';
import { pinOf } from '../../resolve/pins.ts';
import { isShared, type TargetSymbol } from '../../resolve/targets.ts';
import type { Use, Uses } from '../../resolve/uses.ts';
import type { Unit } from '../../syntax/unit.ts';
import { doubtsBeyondRoot } from '../beyond-root.ts';
import { memberDoubts } from './member-doubts.ts';
import { outsideDoubts } from './outside-doubts.ts';

const TWIN = /^[^.]+(\.(d|ios|android|native|web|browser|node))?\.([cm]?[jt]sx?|pyi?)$/;

/** Each place where a rename could be wrong, with the reason. */
export async function doubtsAbout(
  view: View,
  target: TargetSymbol,
  { uses, unread }: Uses,
  importers: ImportGraph,
): Promise<string[]> {
  const doubts = unread.map(
    ({ path, obstacle }) => `${path} holds the name, but ${obstacle ? `is ${obstacle}` : "can't be parsed"}`,
  );
  for (const use of uses) {
    const doubt = doubtAt(use);
    if (doubt) doubts.push(`${placeName(use.unit, use.mention.start)} ${doubt}`);
  }
  for (const unit of new Set(uses.map((use) => use.unit))) {
    if (unit.evaluates !== undefined)
      doubts.push(`${placeName(unit, unit.evaluates)} looks names up while it runs`);
  }
  for (const declaration of target.declarations) {
    const pin = pinOf(declaration);
    if (pin)
      doubts.push(`${placeName((await view.unit(declaration.path)) as Unit, declaration.start)} ${pin}`);
  }
  for (const { unit, start } of await findEscapes(view, target, importers)) {
    doubts.push(`${placeName(unit, start)} uses the module as a whole, so it may look the name up`);
  }
  if (isShared(target))
    doubts.push(...(await twinDoubts(view, target)), ...(await outsideDoubts(view, target)));
  doubts.push(...(await doubtsBeyondRoot(view, target)));
  return target.isMember ? [...doubts, ...(await memberDoubts(view, target, uses))] : doubts;
}

function doubtAt({ match, mixed, aliased, mention, unit }: Use): string | undefined {
  const { quoted, doubt, start, name } = mention;
  if (match === 'name')
    return quoted ? 'is a string that may be its name' : 'has the name, but what it belongs to is not known';
  if (mixed) return 'may stand for something else as well';
  return aliased ? undefined : unit.text.startsWith(name, start) ? doubt : 'spells the name with an escape';
}

/** A declaration file, a stub, a mock or another platform's file must keep the same names. So must a merged global. */
async function twinDoubts(view: View, { name, family, declarations }: TargetSymbol): Promise<string[]> {
  const [{ path, global, kind }] = declarations;
  const folder = posix.dirname(path);
  const isTwin = (other: string): boolean =>
    stemOf(other) === stemOf(path) &&
    [path, other].every((file) => TWIN.test(posix.basename(file))) &&
    [folder, `${folder}/__mocks__`].includes(posix.dirname(other));
  const doubts: string[] = [];
  for (const { path: other } of await view.mentioning(name)) {
    const unit = other === path ? undefined : await view.unit(other);
    if (unit?.family !== family) continue;
    const merges = global && (kind === 'interface' || kind === 'module' || /\.d\.[cm]?ts$/.test(other));
    const twin = unit.declarations.find(
      (one) => one.name === name && !one.local && (isTwin(other) || (merges && one.global)),
    );
    if (twin && !declarations.includes(twin))
      doubts.push(`${placeName(unit, twin.start)} may describe or stand in for the same symbol`);
  }
  return doubts;
}
