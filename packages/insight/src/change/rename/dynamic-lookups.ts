import { kindOf } from '../../files/languages.ts';
import type { View } from '../../project/view.ts';
import { type TargetSymbol, unitsMentioning } from '../../resolve/targets.ts';
import type { Use } from '../../resolve/uses.ts';
import type { Unit } from '../../syntax/unit.ts';
import { wordPattern } from '../../word-pattern.ts';
import { isInProse, isInTitle } from './test-code.ts';

const PREFIXED_GLOBAL = /^globals\(\)\[f["'](\w+)\{/;

/** Tells whether a lookup by a computed name, at a place in a file, may find the symbol. */
export type MayFind = (unit: Unit, start: number) => boolean;

/** For a rename that a compiler checks, which leaves only what happens while the code runs. */
export async function dynamicLookups(
  view: View,
  target: TargetSymbol,
  uses: readonly Use[],
): Promise<MayFind> {
  const { name, family, isMember, declarations } = target;
  const isOnlyType =
    family === 'script' && declarations.every(({ kind }) => kind === 'interface' || kind === 'type');
  const isInSnapshot = (await view.mentioning(name)).some(({ path }) => /\.(snap|ambr)$/.test(path));
  const exact = Map.groupBy(
    uses.filter(({ match }) => match === 'exact'),
    ({ unit }) => unit,
  );
  return (unit, start) => {
    const code = unit.text.slice(start, start + 100);
    if (isOnlyType || (isMember && /^(globals|locals)\(/.test(code))) return false;
    if (!name.startsWith(PREFIXED_GLOBAL.exec(code)?.[1] ?? '')) return false;
    if (kindOf(unit.path) !== 'test' || isInSnapshot) return true;
    // A test has no input but its own text, so it finds only what it spells.
    const renamed = new Set(exact.get(unit)?.map(({ mention }) => mention.start));
    return [...unit.text.matchAll(wordPattern(name))].some(
      ({ index }) => !renamed.has(index) && !isInTitle(unit, index) && !isInProse(unit, index),
    );
  };
}

/** Python's classes and functions know their own `__name__`, which code may compare with a string. */
export async function stringsOfOwnName(
  view: View,
  target: TargetSymbol,
  uses: readonly Use[],
): Promise<Pick<Use, 'unit' | 'mention'>[]> {
  const { name, family, declarations } = target;
  if (family !== 'python' || !declarations.some(({ kind }) => kind === 'class' || kind === 'function'))
    return [];
  const isRenamed = (unit: Unit, start: number): boolean =>
    uses.some((use) => use.unit === unit && use.mention.start === start);
  return (await unitsMentioning(view, name, family)).flatMap((unit) =>
    unit.mentions
      .filter((mention) => mention.quoted && mention.name === name && !isRenamed(unit, mention.start))
      .map((mention) => ({ unit, mention })),
  );
}
