import type { Splice } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import { applyPlan, refusal, viewAfter } from '../../change/apply-change.ts';
import { specifierOf } from '../../change/mend-imports/specifier.ts';
import { familyOf } from '../../files/languages.ts';
import type { ChangeResult, SymbolQuery } from '../../project/answers.ts';
import type { ChangeOptions } from '../../project/project.ts';
import type { View } from '../../project/view.ts';
import { definitionOf, fullName, placeName } from '../../questions/describe.ts';
import { findTarget } from '../../questions/find-symbols.ts';
import { allFunctions, functionsIn } from '../../questions/functions.ts';
import type { Unit } from '../../syntax/unit.ts';
import { behaviourOf, type FunctionSite } from './behaviour.ts';
import { doubtsOfFunction, doubtsOfImport, doubtsOfNeighbour, doubtsOfUses } from './doubts.ts';
import { repointImporters } from './importers.ts';
import { callInstead, importInstead, isExportedInPlace } from './rewrite.ts';

export async function mergeCopies(
  view: View,
  query: SymbolQuery,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const [declaration] = (await findTarget(view, query)).declarations;
  const kept: FunctionSite = { unit: (await view.unit(declaration.path)) as Unit, declaration };
  const name = fullName(declaration);
  if (!isMergeable(kept)) {
    throw new ValidationError(
      `${name} can't be merged: only functions at the top of a TypeScript, JavaScript or Python file can.`,
    );
  }
  const copies = await copiesOf(view, kept);

  const doubts = [
    ...[kept, ...copies].flatMap(doubtsOfFunction),
    ...(await doubtsOfUses(view, [kept, ...copies])),
  ];
  const { plan, passedOn } = await repointImporters(view, kept, copies);
  const isImported = plan.size > 0 || copies.some(({ unit }) => unit !== kept.unit);
  const add = (unit: Unit, splices: Splice[]): void => {
    plan.set(unit, [...splices, ...(plan.get(unit) ?? [])]);
  };
  for (const [unit, sites] of Map.groupBy(copies, (copy) => copy.unit)) {
    const declarations = sites.map((site) => site.declaration);
    if (unit === kept.unit) {
      doubts.push(...sites.flatMap((site) => doubtsOfNeighbour(kept, site)));
      add(unit, await callInstead(view, kept, declarations, passedOn));
      continue;
    }
    for (const site of sites) doubts.push(...(await doubtsOfImport(view, kept, site)));
    const specifier = await specifierOf(view, unit, kept.unit.path);
    if (specifier) add(unit, await importInstead(view, unit, declarations, { name, specifier }, passedOn));
    else doubts.push(`${unit.path} has no sure way to import ${kept.unit.path}`);
  }
  if (isImported && kept.unit.family === 'script' && !isExportedInPlace(kept.unit, declaration)) {
    const splices = exporting(kept);
    if (splices) add(kept.unit, splices);
    else doubts.push(`${placeName(kept.unit, declaration.start)} ${name} must first be exported by its name`);
  }
  if (doubts.length > 0) throw refusal(`It is not sure that the copies of ${name} can be merged.`, doubts);

  for (const [unit, splices] of plan) if (splices.length === 0) plan.delete(unit);
  await viewAfter(view, plan);
  const what = `${copies.length} ${copies.length === 1 ? 'copy' : 'copies'} into ${name} in ${kept.unit.path}`;
  return applyPlan(view, plan, { done: `Merged ${what}`, would: `Would merge ${what}` }, options);
}

function isMergeable({ unit, declaration: { kind, local, parent, owner, range } }: FunctionSite): boolean {
  if (kind !== 'function' || local || parent || owner || unit.errors.length > 0) return false;
  // In Python an indented one is defined only on some condition.
  return (
    unit.family === 'script' || (unit.family === 'python' && !/[ \t]/.test(unit.text[range.start - 1] ?? ''))
  );
}

async function copiesOf(view: View, kept: FunctionSite): Promise<FunctionSite[]> {
  const { name, path, line, column } = definitionOf(view, kept.unit, kept.declaration);
  const own = [...functionsIn(view, kept.unit)].find((each) => each.line === line && each.column === column);
  const [tokens, behaviour] = [own?.tokens.join('\0'), await behaviourOf(view, kept)];
  // A copy has every word that is not numbered, and the longest is likely to be rare.
  const [word] = (own?.tokens ?? [])
    .filter((token) => /^\w+$/.test(token))
    .sort((a, b) => b.length - a.length);
  const paths = (word ? await view.search([word]) : (await view.tree()).files).filter(
    (each) => familyOf(each) === kept.unit.family,
  );
  const copies: FunctionSite[] = [];
  const unlike: string[] = [];
  for await (const found of allFunctions(view, paths)) {
    if (found.tokens.length !== own?.tokens.length || found.tokens.join('\0') !== tokens) continue;
    const unit = (await view.unit(found.path)) as Unit;
    const declaration = unit.declarations.find((each) => {
      const place = each.name === found.name ? definitionOf(view, unit, each) : undefined;
      return place?.line === found.line && place.column === found.column;
    });
    if (!declaration || declaration === kept.declaration || !isMergeable({ unit, declaration })) continue;
    if ((await behaviourOf(view, { unit, declaration })) === behaviour) copies.push({ unit, declaration });
    else unlike.push(`${found.path}:${found.line} ${found.name} looks the same, but may not mean the same`);
  }
  if (copies.length === 0) throw refusal(`${name} in ${path} has no identical copy.`, unlike);
  return copies;
}

/**
 * The edits that export the function. None is needed if `export { name }` has it, and none works if the name is taken.
 */
function exporting({ unit, declaration }: FunctionSite): Splice[] | undefined {
  const [alias, ...others] = unit.exports.bindings.get(declaration.name) ?? [];
  if (alias) return others.length === 0 && alias.alias?.op === 'name' && !alias.renames ? [] : undefined;
  const { start } = declaration.statement ?? declaration.range;
  const isShared = unit.declarations.some(
    (other) => other !== declaration && other.statement?.start === start,
  );
  // A name of the file's own would hide the one that `export *` passes on.
  if (isShared || unit.text.startsWith('export', start) || unit.exports.wildcards.length > 0)
    return undefined;
  return [{ start, end: start, text: 'export ' }];
}
