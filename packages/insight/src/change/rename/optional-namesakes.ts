import { escapeRegExp } from '@kerf/schema/text';
import { importGraph, reachedFrom, reversed } from '../../graph/import-graph.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { type TargetSymbol, unitsMentioning } from '../../resolve/targets.ts';
import { editsOf, type Plan } from '../apply-change.ts';

const TYPESCRIPT = /\.[cm]?tsx?$/;
const PARTIAL = /(?<![\w$.])Partial</g;
const OPTIONAL_MAPPING = /\{\s*(?:readonly\s+)?\[[\w$]+ in keyof ([\w$]+)\]\+?\?:/g;

/**
 * A value still fits `{ size?: number }` once either side's `size` has another name, so the compiler says nothing. This
 * checks the plan as if each such member were required, and gives the places where a value would no longer fit.
 */
export async function lostOptionals(
  view: View,
  compiler: Compiler,
  { name, family, isMember, declarations }: TargetSymbol,
  plan: Plan,
  to: string,
): Promise<string[]> {
  if (family !== 'script' || !isMember) return [];
  const naming = await unitsMentioning(view, name, family);
  const texts = new Map(naming.map(({ path, text }) => [path, text]));
  const hasNamesake = naming.some((unit) => {
    const starts = new Set(plan.get(unit)?.map(({ start }) => start));
    return unit.mentions.some((mention) => mention.name === name && !starts.has(mention.start));
  });
  for (const word of hasNamesake ? ['Partial', 'keyof'] : []) {
    for (const { path, text } of await view.mentioning(word))
      if (TYPESCRIPT.test(path)) texts.set(path, text);
  }
  const renamed = new Map(editsOf(plan).map(({ path, after }) => [path, after]));
  const edits = [...texts]
    .map(([path, text]) => {
      const before = requiring([name, to], path, text);
      const after = requiring([name, to], path, renamed.get(path) ?? text);
      return { path, before, after, hasOptional: before !== text };
    })
    .filter(({ path, hasOptional }) => hasOptional || renamed.has(path));
  const holders = edits.filter(({ hasOptional }) => hasOptional);
  if (holders.length === 0) return [];

  // Only code that depends on both types can give one to the other.
  const importers = reversed(await importGraph(view));
  const dependents = (files: readonly { path: string }[]): Set<string> =>
    reachedFrom(
      importers,
      files.map(({ path }) => path),
    );
  const ours = declarations.some(({ global }) => global) ? undefined : dependents(declarations);
  const meeting = [...dependents(holders)].filter((path) => ours?.has(path) ?? true);
  if (meeting.length === 0) return [];
  // A file that is only shown is not checked.
  const strict = compiler.withTexts?.(new Map(holders.map(({ path, before }) => [path, before])));
  const checked = edits.filter(({ path }) => !strict || renamed.has(path));
  const errors = await (strict ?? compiler).newErrors(checked, meeting);
  return errors.map(({ path, line }) => `${path}:${line} may match it with another type's optional member`);
}

/** The same lines, with no optional member of these names: neither a written one, nor one of a mapped type. */
function requiring(names: readonly string[], path: string, text: string): string {
  const optional = new RegExp(`(?<![\\w$.])(${names.map(escapeRegExp).join('|')})\\?(?=\\s*[:(<])`, 'g');
  const written = text.replace(optional, '$1 ');
  if (!TYPESCRIPT.test(path)) return written;
  const needs = (type: string): string => `{ [_ in ('${names.join("' | '")}') & keyof ${type}]: unknown }`;
  const mapped = written.replace(OPTIONAL_MAPPING, (mapping, type: string) => `${needs(type)} & ${mapping}`);
  const partial = mapped.replace(PARTIAL, '_Partial<');
  return partial === mapped ? mapped : `${partial}\ntype _Partial<T> = Partial<T> & ${needs('T')};\n`;
}
