import { kindOf } from '../../files/languages.ts';
import { memoize } from '../../memoize.ts';
import type { Place } from '../../project/answers.ts';
import type { Compiler } from '../../project/compiler.ts';
import { DEPENDENCY } from '../../project/compiler-of.ts';
import type { View } from '../../project/view.ts';
import { placeAt, placeKey } from '../../questions/describe.ts';
import { targetOf } from '../../resolve/targets.ts';
import { findUses, type Use } from '../../resolve/uses.ts';
import type { Unit } from '../../syntax/unit.ts';

const EXPECT = /(?<![\w$.#]|function )expect\(/g;
/** As long as `expect(`, so that no place moves. */
const TYPED_EXPECT = '_xpect(';
const MATCHERS = `
declare function _xpect<T>(value: T, message?: string): _Matchers<T>;
interface _Matchers<T> extends Record<'not' | 'to' | 'deep', _Matchers<T>>,
  Record<'toEqual' | 'toStrictEqual' | 'toMatchObject' | 'eql' | 'equal', (expected: T) => void> {
  resolves: _Matchers<Awaited<T>>;
  toContainEqual(item: T extends readonly (infer Item)[] ? Item : never): void;
}
`;
/** An operator such as `satisfies` or `??` gives a value a type and passes it on, and a pattern reads it with none. */
const BEFORE_WHOLE_VALUE = /(?:[(,:[{]|\breturn|=>|\b(?:const|let) [\w$]+:[^=;\n]+=)\s*$/;
const AFTER_WHOLE_VALUE = /^(?:\s*[,;)\]}]|\r?\n(?!\s*[?|&]))/;

/** The members that a key has to match. Empty unless the compiler shows them all. `own` is where it leads as it stands. */
export type MembersMet = (key: Use, own: readonly string[]) => Promise<Place[]>;

/**
 * The key of an object with no declared type belongs to no type, though the object may be compared with a typed value,
 * or given to a typed place later. This has the compiler read a text in which the key stands in that place.
 */
export function looseKeys(view: View, compiler: Compiler, name: string): MembersMet {
  /** In `expect(cart).toEqual({ size: 1 })` it is the cart's. A file's keys are asked together, to change its text once. */
  const comparedIn = memoize(async (unit: Unit): Promise<Map<number, Place[]>> => {
    const { path, text, mentions } = unit;
    const found = new Map<number, Place[]>();
    if (kindOf(path) !== 'test' || !/\.[cm]?tsx?$/.test(path) || text.search(EXPECT) < 0) return found;
    const typed = compiler.withTexts?.(new Map([[path, text.replace(EXPECT, TYPED_EXPECT) + MATCHERS]]));
    for (const { start } of mentions.filter((mention) => mention.gives && mention.name === name))
      found.set(start, (await typed?.definitions(placeAt(unit, start))) ?? []);
    return found;
  });

  /** In a function's `const cart = { size: 1 }` it is that of each place that `cart` is given to. */
  async function given({ unit, mention: { start } }: Use): Promise<Place[]> {
    const { text } = unit;
    const variable = unit.declarations.findLast(
      ({ kind, range }) => kind === 'variable' && range.start < start && start < range.end,
    );
    const code = variable ? text.slice(variable.start - 'const '.length, variable.range.end) : '';
    if (!variable?.local || !/^const [\w$]+ = \{.*\};?$/s.test(code) || /\bthis\b(?!\.)/.test(code))
      return [];
    const { uses } = await findUses(view, await targetOf(view, variable));
    const met: Place[] = [];
    for (const { mention: use } of uses.filter(({ mention }) => mention.start !== variable.start)) {
      if (use.comment) continue;
      const before = text.slice(0, use.start);
      const after = text.slice(use.start + use.name.length);
      if (use.qualifier && /^\??\.[\w$]/.test(after)) continue;
      const isHandedOver = BEFORE_WHOLE_VALUE.test(before.slice(-200)) && AFTER_WHOLE_VALUE.test(after);
      if (use.role !== 'value' || use.qualifier || !isHandedOver) return [];
      const head = `${before}${use.shorthand ? `${use.name}: ` : ''}{ ...${use.name}, `;
      const read = `${head}${name}: ${use.name}.`;
      const fileText = `${read}${name} }${after}`;
      const ask = ({ length }: string): Promise<Place[]> =>
        compiler.definitions({ ...placeAt({ path: unit.path, text: fileText }, length), fileText });
      // The key of an inner object is not the variable's.
      if ((await ask(read)).map(placeKey).join() !== placeKey(placeAt(unit, start))) return [];
      const members = await ask(head);
      const { line } = placeAt(unit, use.start);
      if (members.length === 0 || members.some((one) => one.path === unit.path && one.line === line))
        return [];
      met.push(...members);
    }
    return met;
  }

  /** An index signature takes any key, and so says nothing of this one. */
  async function hasName(place: Place): Promise<boolean> {
    const unit = DEPENDENCY.test(place.path) ? undefined : await view.unit(place.path);
    const isThere = (start: number): boolean => placeKey(placeAt(unit as Unit, start)) === placeKey(place);
    return unit?.mentions.some((one) => one.name === name && isThere(one.start)) ?? false;
  }

  return async (key, own) => {
    const typed = (await comparedIn(key.unit)).get(key.mention.start) ?? [];
    const compared = typed.filter((place) => !own.includes(placeKey(place)));
    const members = compared.length > 0 ? compared : await given(key);
    for (const member of members) if (!(await hasName(member))) return [];
    return members;
  };
}
