import type { Splice } from '@kerf/sandbox/files';
import { diffWordsWithSpace } from 'diff';
import { familyOf } from '../../files/languages.ts';
import type { Compiler } from '../../project/compiler.ts';
import { compilerOf } from '../../project/compiler-of.ts';
import type { View } from '../../project/view.ts';
import { placeAt, placeKey, placeName } from '../../questions/describe.ts';
import type { TargetSymbol } from '../../resolve/targets.ts';
import type { Use } from '../../resolve/uses.ts';
import type { Unit } from '../../syntax/unit.ts';
import { editsOf, type Plan } from '../apply-change.ts';
import { builtEntries } from './built-entries.ts';
import { judgeUses } from './judge-uses.ts';
import { planOf } from './plan-of.ts';

export interface CompilerPlan {
  plan: Plan;
  /** The uses, less those that the compiler knows to be another's. Those that it could not place still match by name. */
  uses: Use[];
}

/** The target's compiler, which sees the project's own packages by their sources. */
export async function compilerOnSources(view: View, target: TargetSymbol): Promise<Compiler | undefined> {
  const compiler = await compilerOf(view, target.declarations[0].path);
  return target.family === 'script' ? compiler?.withTexts?.(await builtEntries(view)) : compiler;
}

async function filesNaming(view: View, { name, family }: TargetSymbol): Promise<string[]> {
  return (await view.mentioning(name)).map(({ path }) => path).filter((path) => familyOf(path) === family);
}

/**
 * Joins the compiler's rename with the uses that insight is sure of, which reach files outside the compiler's project.
 * A string says why there is no plan.
 */
export async function compilerPlan(
  view: View,
  compiler: Compiler,
  target: TargetSymbol,
  found: readonly Use[],
  to: string,
): Promise<CompilerPlan | string> {
  const files = await filesNaming(view, target);
  const edits = new Map<Unit, Map<number, Splice>>();
  /** Each place, by its key. */
  const renamed = new Map<string, { path: string; start: number }>();
  function add(unit: Unit, splices: readonly Splice[]): void {
    const own = edits.get(unit) ?? new Map<number, Splice>();
    for (const splice of splices) {
      edits.set(unit, own.set(splice.start, splice));
      renamed.set(placeKey(placeAt(unit, splice.start)), { path: unit.path, start: splice.start });
    }
  }

  // A Java class takes its file along, which insight does itself.
  const isAsked = target.isMember || target.family !== 'java';
  for (const { path, start } of isAsked ? target.declarations : []) {
    const place = placeAt((await view.unit(path)) as Unit, start);
    const answer = renamed.has(placeKey(place))
      ? new Map<string, Splice[]>()
      : await compiler.rename(place, to, files);
    if (typeof answer === 'string') return answer;
    for (const [edited, splices] of answer) {
      const unit = await view.unit(edited);
      const narrow = unit ? splices.flatMap((splice) => narrowed(unit.text, splice, target.name)) : [];
      const own = narrow.filter(({ start, end }) => unit?.text.slice(start, end).includes(target.name));
      // jdtls would rename a field's getter and setter too, which keep their names here.
      if (!unit || (own.length < narrow.length && target.family !== 'java'))
        return `It would change other text than the name, in ${edited}.`;
      const doubted = unit.mentions.find(
        ({ doubt, start }) => doubt && own.some((one) => one.start === start),
      );
      if (doubted) return `It would change ${placeName(unit, doubted.start)}, which ${doubted.doubt}.`;
      if (own.length > 0) add(unit, own);
    }
    if (!renamed.has(placeKey(place))) return `It does not rename ${place.path}:${place.line}.`;
  }

  const isRenamed = ({ unit, mention }: Use): boolean => edits.get(unit)?.has(mention.start) === true;
  const addUses = (uses: readonly Use[]): void => {
    for (const [unit, splices] of planOf(uses, target.name, to)) add(unit, splices);
  };
  addUses(found.filter(({ match }) => match === 'exact'));
  const unsure = found.filter((use) => use.match === 'name' && !isRenamed(use));
  const verdicts = await judgeUses(view, compiler, target, unsure, renamed);
  addUses(unsure.filter((use) => verdicts.get(use) === 'ours'));
  const uses = found
    .filter((use) => verdicts.get(use) !== 'other')
    .map((use): Use => (isRenamed(use) ? { ...use, match: 'exact', mixed: false } : use));
  return { plan: new Map([...edits].map(([unit, own]) => [unit, [...own.values()]])), uses };
}

/** The compiler may join members that insight took for namesakes, and what it can't see of those counts too. */
export function withRenamedMembers(target: TargetSymbol, plan: Plan): TargetSymbol {
  const joined = [...plan].flatMap(([{ declarations }, splices]) =>
    declarations.filter(
      (one) =>
        one.owner && !target.declarations.includes(one) && splices.some(({ start }) => start === one.start),
    ),
  );
  return target.isMember ? { ...target, declarations: [...target.declarations, ...joined] } : target;
}

/** Some servers replace all the text from one use to the next in one edit. */
function narrowed(text: string, splice: Splice, name: string): Splice[] {
  const old = text.slice(splice.start, splice.end);
  if (old === name) return [splice];
  const splices: Splice[] = [];
  let start = splice.start;
  for (const { added, removed, value } of diffWordsWithSpace(old, splice.text)) {
    const last = splices.at(-1);
    if (added && last?.end === start) last.text += value;
    else if (added) splices.push({ start, end: start, text: value });
    else if (removed) splices.push({ start, end: start + value.length, text: '' });
    if (!added) start += value.length;
  }
  return splices;
}

/** Each error that the plan would add, as the compiler sees the files before any is written. */
export async function addedErrors(
  view: View,
  compiler: Compiler,
  target: TargetSymbol,
  plan: Plan,
): Promise<string[]> {
  const errors = await compiler.newErrors(editsOf(plan), await filesNaming(view, target));
  const mayQuote = (path: string): boolean => view.options.mayRead?.(path) !== false;
  return errors.map(({ path, line, message }) => `${path}:${line} ${mayQuote(path) ? message : ''}`);
}
