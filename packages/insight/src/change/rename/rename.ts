import { posix } from 'node:path';
import type { Splice } from '@kerf/sandbox/files';
import { stemOf } from '../../files/tree.ts';
import { importGraph, reversed } from '../../graph/import-graph.ts';
import type { ChangeResult, SymbolQuery } from '../../project/answers.ts';
import type { ChangeOptions } from '../../project/project.ts';
import type { View } from '../../project/view.ts';
import { fullName } from '../../questions/describe.ts';
import { findTarget } from '../../questions/find-symbols.ts';
import { isShared, type TargetSymbol } from '../../resolve/targets.ts';
import { findUses, type Use } from '../../resolve/uses.ts';
import { applyPlan, type Move, type Plan, refusal, viewAfter } from '../apply-change.ts';
import { changedMeanings, takenPlaces } from './collisions.ts';
import { doubtsAbout } from './doubts.ts';
import { checkNewName } from './new-name.ts';

export async function rename(
  view: View,
  query: SymbolQuery & { to: string },
  options: ChangeOptions,
): Promise<ChangeResult> {
  const target = await findTarget(view, query);
  const name = fullName(target.declarations[0]);
  const holder = name.slice(0, -target.name.length);
  const to = checkNewName(
    target,
    holder && query.to.startsWith(holder) ? query.to.slice(holder.length) : query.to,
  );
  const found = await findUses(view, target);
  const { uses } = found;
  const needsGraph =
    isShared(target) && !target.isMember && target.family !== 'go' && target.family !== 'java';
  const importers = needsGraph ? reversed(await importGraph(view)) : new Map();

  const doubts = await doubtsAbout(view, target, found, importers);
  if (doubts.length > 0)
    throw refusal(
      `It is not sure that ${name} can be renamed, because of the places below. Edit it by hand.`,
      doubts,
    );
  const collision = `Renaming ${name} to ${to} would be a collision. Choose another name.`;
  const taken = await takenPlaces(view, target, to, uses, importers);
  const move = moveFor(target, to);
  if (move && (await view.memory.workspace.stat(move.to, { followLinks: false })))
    taken.push(`${move.to} exists`);
  if (taken.length > 0) throw refusal(collision, taken);
  const plan = planOf(
    uses.filter(({ aliased, mention }) => !aliased && mention.name === target.name),
    to,
  );
  const changed = await changedMeanings(view, await viewAfter(view, plan, move), target, uses);
  if (changed.length > 0) throw refusal(collision, changed);
  const what = `${name} to ${to}`;
  return applyPlan(view, plan, { done: `Renamed ${what}`, would: `Would rename ${what}`, move }, options);
}

/** A Java file is named after its class. */
function moveFor(
  { family, name, isMember, declarations: [{ path, local }] }: TargetSymbol,
  to: string,
): Move | undefined {
  if (family !== 'java' || isMember || local || stemOf(path) !== name) return undefined;
  return { from: path, to: posix.join(path, '..', `${to}.java`) };
}

function planOf(uses: readonly Use[], to: string): Plan {
  const splicesOf = (own: Use[]): Splice[] =>
    [...Map.groupBy(own, ({ mention }) => mention.start)].map(([start, here]) => {
      const { name, shorthand } = (here[0] as Use).mention;
      // `{ name }` is both a key and a value, and only one of them may be the symbol.
      const half = here.length > 1 ? undefined : shorthand;
      const text = half === 'key' ? `${to}: ${name}` : half === 'value' ? `${name}: ${to}` : to;
      return { start, end: start + name.length, text };
    });
  return new Map([...Map.groupBy(uses, ({ unit }) => unit)].map(([unit, own]) => [unit, splicesOf(own)]));
}
