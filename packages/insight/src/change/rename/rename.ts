import { posix } from 'node:path';
import { stemOf } from '../../files/tree.ts';
import { importGraph, reversed } from '../../graph/import-graph.ts';
import type { ChangeResult, SymbolQuery } from '../../project/answers.ts';
import type { ChangeOptions } from '../../project/project.ts';
import type { View } from '../../project/view.ts';
import { fullName } from '../../questions/describe.ts';
import { findTarget } from '../../questions/find-symbols.ts';
import { isShared, type TargetSymbol } from '../../resolve/targets.ts';
import { findUses } from '../../resolve/uses.ts';
import { applyPlan, type Move, refusal, viewAfter } from '../apply-change.ts';
import { changedMeanings, takenPlaces } from './collisions.ts';
import { addedErrors, compilerOnSources, compilerPlan, withRenamedMembers } from './compiler-plan.ts';
import { doubtsAbout } from './doubts.ts';
import { matchedMethods } from './matched-methods.ts';
import { checkNewName } from './new-name.ts';
import { lostOptionals } from './optional-namesakes.ts';
import { planOf } from './plan-of.ts';
import { pointedMember } from './pointed-member.ts';
import { unnamedTypeDoubts } from './unnamed-types.ts';

export async function rename(
  view: View,
  query: SymbolQuery & { to: string },
  options: ChangeOptions,
): Promise<ChangeResult> {
  const pointed = view.memory.compilerFor && (await pointedMember(view, query));
  const target = pointed ?? (await findTarget(view, query));
  const holder = fullName(target.declarations[0]).slice(0, -target.name.length);
  const to = checkNewName(
    target,
    holder && query.to.startsWith(holder) ? query.to.slice(holder.length) : query.to,
  );
  return renameTogether(view, [target], to, Boolean(pointed), options);
}

/** The first symbol was asked for. Any others have to keep the same name as it. */
async function renameTogether(
  view: View,
  symbols: readonly [TargetSymbol, ...TargetSymbol[]],
  to: string,
  isPointed: boolean,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const [asked, ...others] = symbols;
  const target: TargetSymbol = {
    ...asked,
    declarations: [...asked.declarations, ...others.flatMap(({ declarations }) => declarations)],
  };
  const name = symbols.map(({ declarations }) => fullName(declarations[0])).join(' and ');
  const found = await findUses(view, target);
  const needsGraph =
    isShared(target) && !target.isMember && target.family !== 'go' && target.family !== 'java';
  const importers = needsGraph ? reversed(await importGraph(view)) : new Map();

  const unsure = `It is not sure that ${name} can be renamed, because of the places below. Edit it by hand.`;
  const doubts = await doubtsAbout(view, target, found, importers);
  const compiler = doubts.length > 0 || others.length > 0 ? await compilerOnSources(view, target) : undefined;
  if (doubts.length > 0 && !compiler) throw refusal(unsure, doubts);
  const planned = compiler
    ? await compilerPlan(view, compiler, target, found.uses, to)
    : { plan: planOf(found.uses, target.name, to), uses: found.uses };
  if (typeof planned === 'string') throw refusal(unsure, [`The language server: ${planned}`, ...doubts]);
  const { plan, uses } = planned;
  const unseen = compiler
    ? await doubtsAbout(view, withRenamedMembers(target, plan), { ...found, uses }, importers, compiler)
    : [];
  if (unseen.length > 0) throw refusal(unsure, unseen);

  const collision = `Renaming ${name} to ${to} would be a collision. Choose another name.`;
  const taken = await takenPlaces(view, target, to, uses, importers);
  const move = moveFor(target, to);
  if (move && (await view.memory.workspace.stat(move.to, { followLinks: false })))
    taken.push(`${move.to} exists`);
  if (taken.length > 0) throw refusal(collision, taken);
  const after = await viewAfter(view, plan, move);
  for (const symbol of isPointed ? [] : symbols) {
    const own = others.length > 0 ? await findUses(view, symbol) : found;
    const resolved = own.uses.filter(({ match }) => match === 'exact');
    const changed = await changedMeanings(view, after, symbol, resolved);
    if (changed.length > 0) throw refusal(collision, changed);
  }
  const errors = compiler && !move ? await addedErrors(view, compiler, target, plan) : [];
  const matched = await matchedMethods(view, target, to, errors);
  if (matched.length > 0) return renameTogether(view, [...symbols, ...matched], to, isPointed, options);
  if (errors.length > 0) throw refusal(`Renaming ${name} to ${to} would add errors.`, errors);
  const lost = compiler ? await lostOptionals(view, compiler, target, plan, to) : [];
  if (compiler && isPointed) lost.push(...(await unnamedTypeDoubts(after, compiler, plan, to)));
  if (lost.length > 0) throw refusal(unsure, lost);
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
