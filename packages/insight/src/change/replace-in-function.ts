import { ValidationError } from '@kerf/schema';
import { escapeRegExp } from '@kerf/schema/text';
import type { ChangeResult } from '../project/answers.ts';
import type { ChangeOptions, Replacement } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { fullName, placeName } from '../questions/describe.ts';
import { findTarget } from '../questions/find-symbols.ts';
import type { Unit } from '../syntax/unit.ts';
import { applyPlan, refusal, viewAfter } from './apply-change.ts';

export async function replaceInFunction(
  view: View,
  replacement: Replacement,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const { oldText, newText, replaceAll } = replacement;
  if (oldText === '') throw new ValidationError('oldText is empty. Give the text to replace.');
  const { declarations } = await findTarget(view, replacement);
  const [asked] = declarations;
  const name = fullName(asked);
  if (asked.kind !== 'function' && asked.kind !== 'method')
    throw new ValidationError(`${name} is a ${asked.kind}, not a function.`);
  const unit = (await view.unit(asked.path)) as Unit;
  if (unit.errors.length > 0)
    throw refusal(
      'The file has syntax errors.',
      unit.errors.map(({ start }) => placeName(unit, start)),
    );

  const pattern = new RegExp(escapeRegExp(oldText).replace(/\r?\n/g, '\\r?\\n'), 'g');
  // Overloads are one function, but an override is another.
  const splices = declarations
    .filter(({ scope }) => scope === asked.scope)
    .flatMap(({ range }) => {
      const body = unit.text.slice(range.start, range.end);
      const text = newText.replace(/\r?\n/g, /\r?\n/.exec(unit.text.slice(range.start))?.[0] ?? '\n');
      return [...body.matchAll(pattern)].map(({ index, 0: found }) => ({
        start: range.start + index,
        end: range.start + index + found.length,
        text,
      }));
    });
  if (splices.length === 0) throw refusal(`The text is not in ${name}.`, [placeName(unit, asked.start)]);
  if (splices.length > 1 && !replaceAll) {
    throw refusal(
      `The text is in ${name} ${splices.length} times. Give more of it, or replace all.`,
      splices.map(({ start }) => placeName(unit, start)),
    );
  }
  const plan = new Map([[unit, splices]]);
  await viewAfter(view, plan);
  return applyPlan(view, plan, { done: `Changed ${name}`, would: `Would change ${name}` }, options);
}
