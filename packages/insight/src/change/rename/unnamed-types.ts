import { escapeRegExp } from '@kerf/schema/text';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeAt, placeKey, placeName } from '../../questions/describe.ts';
import { ANYTHING } from '../../syntax/script/walk.ts';
import type { Mention, Route, Unit } from '../../syntax/unit.ts';
import type { Plan } from '../apply-change.ts';
import { GOES_OUT, sourceAt, staysTyped, withoutParameters } from './typed-flows.ts';

/**
 * Where a value whose type has no name leaves the compiler's sight, in the files of the plan. Insight does not
 * follow such a type, but the compiler prints its members, and `after` the rename only ours has the new name.
 */
export async function unnamedTypeDoubts(
  after: View,
  compiler: Compiler,
  plan: Plan,
  to: string,
): Promise<string[]> {
  const units = (await Promise.all([...plan.keys()].map(({ path }) => after.unit(path)))) as Unit[];
  const renamed = compiler.withTexts?.(new Map(units.map(({ path, text }) => [path, text]))) ?? compiler;
  const member = new RegExp(String.raw`[{;]\s*((readonly|get) )?${escapeRegExp(to)}\??[:<]`);
  const doubts: string[] = [];
  for (const unit of units) {
    const ours = unit.mentions.filter(({ name, property }) => property && name === to);
    for (const key of ours)
      if (await isHandedOut(renamed, unit, key)) doubts.push(`${placeName(unit, key.start)} ${GOES_OUT}`);
    for (const { value, start } of unit.flows) {
      const source = value.op === 'foreign' ? undefined : sourceAt(unit.text, start);
      const type = source !== undefined && (await renamed.describe(placeAt(unit, source)));
      if (
        type &&
        member.test(withoutParameters(type)) &&
        !(await staysTyped(renamed, unit, start, 'out', []))
      )
        doubts.push(`${placeName(unit, start)} ${GOES_OUT}`);
    }
  }
  return doubts;
}

/** Whether it is the key of an object that has no declared type, and that is written as an argument or cast. */
async function isHandedOut(compiler: Compiler, unit: Unit, { route, start }: Mention): Promise<boolean> {
  const root = rootOf(route);
  if (root !== ANYTHING && root.op !== 'argument') return false;
  const place = placeAt(unit, start);
  if (!(await compiler.definitions(place)).some((one) => placeKey(one) === placeKey(place))) return false;
  return root === ANYTHING || !(await staysTyped(compiler, unit, start, 'out', []));
}

/** What a route is a part of. */
function rootOf(route: Route): Route {
  return route.op !== 'argument' && 'of' in route ? rootOf(route.of) : route;
}
