import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { editsOf, type Plan } from '../src/change/apply-change.ts';
import { addedErrors, compilerOnSources, compilerPlan } from '../src/change/rename/compiler-plan.ts';
import { planOf } from '../src/change/rename/plan-of.ts';
import { pointedMember } from '../src/change/rename/pointed-member.ts';
import { stored } from '../src/graph/stored.ts';
import type { CompilerFor } from '../src/project/compiler.ts';
import { openView, unitCache } from '../src/project/view.ts';
import { findTarget } from '../src/questions/find-symbols.ts';
import { findUses } from '../src/resolve/uses.ts';

export type Outcome = 'adds a compiler error' | 'fails the command' | 'shows no harm';

/** What a refused rename does when every sure use is renamed all the same. Without `passes`, the compiler judges. */
export async function forceRename(
  workspace: Workspace,
  compilerFor: CompilerFor,
  query: { name: string; in: string; to: string },
  passes?: () => boolean,
): Promise<Outcome> {
  const caches = {
    units: unitCache(),
    scans: stored<never>(undefined, ''),
    graphs: stored<never>(undefined, ''),
  };
  const view = openView({ workspace, compilerFor, maxFileBytes: 2 ** 20, ...caches });
  const target = (await pointedMember(view, query)) ?? (await findTarget(view, query));
  const { uses } = await findUses(view, target);
  const compiler = await compilerOnSources(view, target);
  const planned = compiler && (await compilerPlan(view, compiler, target, uses, query.to));
  const sure = uses.filter(
    ({ match, unit, mention }) =>
      match === 'exact' ||
      target.declarations.some(({ path, start }) => path === unit.path && start === mention.start),
  );
  const plan = typeof planned === 'object' ? planned.plan : planOf(sure, target.name, query.to);
  if (passes) return passesWith(workspace, plan, passes) ? 'shows no harm' : 'fails the command';
  const errors = compiler ? await addedErrors(view, compiler, target, plan) : [];
  return errors.length > 0 ? 'adds a compiler error' : 'shows no harm';
}

function passesWith(workspace: Workspace, plan: Plan, passes: () => boolean): boolean {
  const files = editsOf(plan).map(({ path, after }) => {
    const file = join(workspace.root, path);
    const before = readFileSync(file);
    writeFileSync(file, after);
    return { file, before };
  });
  const passed = passes();
  for (const { file, before } of files) writeFileSync(file, before);
  return passed;
}

/** A line for each outcome, with its count. */
export function tally(outcomes: readonly Outcome[]): string {
  return [...Map.groupBy(outcomes, (outcome) => outcome)]
    .map(([outcome, { length }]) => `  Forced, it ${outcome}: ${length}`)
    .join('\n');
}
