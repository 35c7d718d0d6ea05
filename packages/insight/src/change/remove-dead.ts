import type { Splice } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import type { ChangeResult, SymbolQuery } from '../project/answers.ts';
import type { ChangeOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { findDeadCode } from '../questions/dead/dead-code.ts';
import { definitionOf, fullName, placeName } from '../questions/describe.ts';
import { findTarget } from '../questions/find-symbols.ts';
import { resolverOf } from '../resolve/resolver.ts';
import type { TargetSymbol } from '../resolve/targets.ts';
import { findUses } from '../resolve/uses.ts';
import { lineEndOf } from '../syntax/lines.ts';
import { isInside, runsOnLoad } from '../syntax/read-unit.ts';
import type { Declaration, Unit } from '../syntax/unit.ts';
import { applyPlan, refusal, viewAfter } from './apply-change.ts';
import { doubtsBeyondRoot } from './beyond-root.ts';
import { cutDeclarations } from './cut-declarations.ts';

export const IS_MODULE: RegExp = /^(import|export)\b(?!\s*[.(=])/m;
/** JSX may compile to calls of these, which it never writes. */
const JSX_FACTORY = /^(React|h|jsx|createElement|Fragment)$/;

type Cuts = Map<Unit, Set<Declaration>>;

export async function removeDead(
  view: View,
  queries: readonly SymbolQuery[],
  options: ChangeOptions,
): Promise<ChangeResult> {
  if (queries.length === 0) throw new ValidationError('Name at least one symbol to remove.');
  const targets: TargetSymbol[] = [];
  for (const query of queries) targets.push(await findTarget(view, query));
  const dead = new Set(
    (await findDeadCode(view)).map(({ path, line, column }) => `${path}:${line}:${column}`),
  );
  const cuts: Cuts = new Map();
  const alive: string[] = [];
  for (const { declarations } of targets) {
    const places: string[] = [];
    for (const declaration of declarations) {
      const unit = (await view.unit(declaration.path)) as Unit;
      const { path, line, column } = definitionOf(view, unit, declaration);
      places.push(`${path}:${line}:${column}`);
      cut(cuts, unit, declaration);
    }
    if (!places.some((place) => dead.has(place)))
      alive.push(
        `${places[0]} ${fullName(declarations[0])} is used, exported by an entry point, loaded by name or runs code`,
      );
  }
  const used: string[] = [];
  for (const target of targets) used.push(...(await cutImportsOf(view, target, cuts)));
  if (used.length + alive.length > 0) throw refusal('Only dead code can be removed.', [...alive, ...used]);

  const plan = new Map<Unit, Splice[]>();
  for (const [unit, declarations] of cuts) plan.set(unit, await splicesFor(view, unit, declarations));
  const after = await viewAfter(view, plan);
  for (const [unit, splices] of plan) keepModule(unit, (await after.unit(unit.path)) as Unit, splices);
  const what =
    targets.length === 1
      ? fullName((targets[0] as TargetSymbol).declarations[0])
      : counted(targets.length, 'symbol');
  return applyPlan(view, plan, { done: `Removed ${what}`, would: `Would remove ${what}` }, options);
}

/** With no import or export left, TypeScript would take the file's names for globals, and refuse to import it. */
function keepModule({ path, text }: Unit, after: Unit, splices: Splice[]): void {
  if (!/\.tsx?$/.test(path) || !IS_MODULE.test(text) || IS_MODULE.test(after.text)) return;
  const newline = lineEndOf(text);
  const line = `${/[^\n]$/.test(after.text) ? newline : ''}export {};${newline}`;
  const last = splices.find(({ end }) => end === text.length);
  if (last) last.text += line;
  else splices.push({ start: text.length, end: text.length, text: line });
}

function cut(cuts: Cuts, unit: Unit, declaration: Declaration): void {
  cuts.set(unit, (cuts.get(unit) ?? new Set<Declaration>()).add(declaration));
}

function isInsideAny(declarations: Iterable<Declaration>, offset: number): boolean {
  return [...declarations].some((declaration) => isInside(declaration, offset));
}

/** Adds the imports and re-exports of a symbol to the cuts, and gives the uses that would be left. */
async function cutImportsOf(view: View, target: TargetSymbol, cuts: Cuts): Promise<string[]> {
  const { uses, unread } = await findUses(view, target);
  const left = unread.map(({ path }) => `${path} holds the name ${target.name}, and can't be parsed`);
  left.push(...(await doubtsBeyondRoot(view, target)));
  for (const unit of new Set(uses.map((use) => use.unit))) {
    for (const declaration of unit.aliases) {
      const meaning = declaration.alias && (await resolverOf(view).follow(declaration.alias));
      const isOfTarget =
        meaning?.is === 'symbol' && meaning.declarations.every((one) => target.declarations.includes(one));
      if (isOfTarget) cut(cuts, unit, declaration);
    }
  }
  for (const { unit, mention } of uses) {
    if (!isInsideAny(cuts.get(unit) ?? [], mention.start))
      left.push(`${placeName(unit, mention.start)} uses ${target.name}`);
  }
  return left;
}

/** An import that only the removed code used goes too, as Go and strict linters would refuse it. */
export async function splicesFor(view: View, unit: Unit, declarations: Set<Declaration>): Promise<Splice[]> {
  const removed = [...declarations];
  const byName = Map.groupBy(
    unit.mentions.filter(({ role }) => role !== 'import'),
    ({ name }) => name,
  );
  for (const alias of unit.aliases) {
    const mentions = byName.get(alias.name) ?? [];
    // Another file may take an import from here, and in Rust a trait's import is used without its name.
    const isPrivate = alias.statement && alias.scope !== unit.exports && unit.family !== 'rust';
    if (JSX_FACTORY.test(alias.name) && /<\/|\/>/.test(unit.text)) continue;
    if (isPrivate && mentions.length > 0 && mentions.every(({ start }) => isInsideAny(removed, start)))
      declarations.add(alias);
  }
  const splices = cutDeclarations(unit, declarations);
  for (const { alias, statement } of unit.family === 'script' ? declarations : []) {
    const source = alias?.op === 'member' ? alias.of : alias;
    const splice =
      statement && splices.find(({ start, end }) => start <= statement.start && statement.end <= end);
    if (!splice || source?.op !== 'module' || !(await runsCode(view, unit, source.specifier))) continue;
    const specifier = JSON.stringify(source.specifier);
    const line = `${source.whole ? `require(${specifier})` : `import ${specifier}`};${lineEndOf(unit.text)}`;
    if (!splice.text.includes(line)) splice.text += line;
  }
  return splices;
}

/** Such a module is still imported, for what it does when it loads. */
async function runsCode(view: View, { path }: Unit, specifier: string): Promise<boolean> {
  const files = await view.resolve(path, specifier, []);
  const unit = typeof files === 'string' || !files[0] ? undefined : await view.unit(files[0]);
  return unit !== undefined && runsOnLoad(unit);
}
