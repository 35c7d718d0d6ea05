import type { Workspace } from '@kerf/sandbox';
import { editFiles, type Splice, staleFileError, unifiedDiff } from '@kerf/sandbox/files';
import { redactorOf, redactText } from '@kerf/sandbox/secrets';
import { ValidationError } from '@kerf/schema';
import { counted, spliceText } from '@kerf/schema/text';
import { stemOf } from '../files/tree.ts';
import type { ChangeResult } from '../project/answers.ts';
import type { ChangeOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { listed, placeName } from '../questions/describe.ts';
import { newProblems } from '../syntax/parse-unit.ts';
import type { Unit } from '../syntax/unit.ts';

/** The edits to make in each file, by offsets into the text that was parsed. */
export type Plan = ReadonlyMap<Unit, readonly Splice[]>;

/** A file in the plan that is also renamed. */
export interface Move {
  from: string;
  to: string;
}

const byStart = (a: Splice, b: Splice): number => a.start - b.start;

export function refusal(what: string, places: readonly string[]): ValidationError {
  return new ValidationError(`${what} Nothing was changed.${listed([...new Set(places)])}`);
}

/** Each file's text before and after the plan. */
export function editsOf(plan: Plan): { path: string; before: string; after: string }[] {
  return [...plan].map(([{ path, text }, splices]) => ({
    path,
    before: text,
    after: spliceText(text, splices.toSorted(byStart)),
  }));
}

/** The project as it would be. A plan that would break the syntax is refused. */
export async function viewAfter(view: View, plan: Plan, move?: Move): Promise<View> {
  const after = view.fork(
    new Map(editsOf(plan).map(({ path, after }) => [path, after])),
    // The file has not been moved yet, so reads of its new name are redirected to the old one.
    move &&
      ((from, specifier, names) =>
        view.resolve(
          from,
          specifier,
          names.includes(stemOf(move.to)) ? [...names, stemOf(move.from)] : names,
        )),
  );
  for (const before of plan.keys()) {
    const unit = (await after.unit(before.path)) as Unit;
    const problems = (await newProblems(before, unit)).map(
      ({ start, message }) => `${placeName(unit, start)} ${message}`,
    );
    if (problems.length > 0) throw refusal('The change would not be valid code.', problems);
  }
  return after;
}

/** Writes all of a plan or none of it. `done` and `would` are the summary's first words, for a real and a dry run. */
export async function applyPlan(
  view: View,
  plan: Plan,
  { done, would, move }: { done: string; would: string; move?: Move },
  options: ChangeOptions,
): Promise<ChangeResult> {
  const { workspace } = view.memory;
  const { inScope, dryRun = false, signal, mayRead } = options;
  const files = [...plan.keys()]
    .map(({ path }) => path)
    .concat(move?.to ?? [])
    .sort();
  const outside = files.filter((path) => inScope?.(path) === false);
  for (const path of outside) options.onRefused?.(path);
  if (outside.length > 0) throw refusal('The change would write files outside its scope.', outside);
  const barred = files.filter((path) => mayRead?.(path) === false);
  if (barred.length > 0) throw refusal('The change would write files that may not be read.', barred);

  const moving = dryRun ? undefined : move;
  const pathOf = ({ path }: Unit): string => (path === moving?.from ? moving.to : path);
  const edits = [...plan].map(([unit, splices]) => ({
    path: pathOf(unit),
    splices(text: string, realPath: string): Splice[] {
      if (text !== unit.text || realPath !== pathOf(unit)) throw staleFileError(unit.path);
      return [...splices];
    },
  }));
  if (moving) await moveFile(workspace, moving);
  const edited = await editFiles(
    workspace,
    edits.sort((a, b) => (a.path < b.path ? -1 : 1)),
    { dryRun, signal },
  ).catch(async (error) => {
    if (moving) await moveFile(workspace, { from: moving.to, to: moving.from });
    throw error;
  });
  const diffs = edited.map(({ path, before, after }) =>
    move && (path === move.from || path === move.to)
      ? unifiedDiff(move.from, before, undefined) + unifiedDiff(move.to, undefined, after)
      : unifiedDiff(path, before, after),
  );
  const diff = diffs.join('');
  const count = [...plan.values()].flat().length;
  const summary = `${dryRun ? would : done}: ${counted(count, 'place')} in ${counted(plan.size, 'file')}${move ? `, and ${move.from} to ${move.to}` : ''}.`;
  return { applied: !dryRun, files, edits: count, diff: redactText(redactorOf(workspace), diff), summary };
}

async function moveFile(workspace: Workspace, { from, to }: Move): Promise<void> {
  await workspace.writeFile(to, await workspace.readBytes(from), {
    mode: (await workspace.stat(from))?.mode,
  });
  await workspace.remove(from).catch(async (error) => {
    await workspace.remove(to);
    throw error;
  });
}
