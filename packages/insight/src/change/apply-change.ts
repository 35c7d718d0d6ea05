import {
  changedSinceRead,
  editFiles,
  redactorOf,
  redactText,
  type Splice,
  unifiedDiff,
} from '@kerf/sandbox/internal';
import { ValidationError } from '@kerf/schema';
import type { ChangeResult } from '../project/answers.ts';
import type { ChangeOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { listed, placeName } from '../questions/describe.ts';
import { newProblems } from '../syntax/parse-unit.ts';
import type { Unit } from '../syntax/unit.ts';
import { scopeMatcher } from './scope-lock.ts';

/** What to do to each file, by offsets into the text that was parsed. */
export type Plan = ReadonlyMap<Unit, readonly Splice[]>;

export function refusal(what: string, places: readonly string[]): ValidationError {
  return new ValidationError(`${what} Nothing was changed.${listed([...new Set(places)])}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The project as it would be. A plan that would break the syntax is refused. */
export async function viewAfter(view: View, plan: Plan): Promise<View> {
  const after = view.fork(
    new Map([...plan].map(([{ path, text }, splices]) => [path, spliced(text, splices)])),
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

function spliced(text: string, splices: readonly Splice[]): string {
  let [result, position] = ['', 0];
  for (const { start, end, text: inserted } of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, start) + inserted;
    position = end;
  }
  return result + text.slice(position);
}

/** Writes all of a plan or none of it. `done` and `would` start the summary. */
export async function applyPlan(
  view: View,
  plan: Plan,
  { done, would }: { done: string; would: string },
  options: ChangeOptions,
): Promise<ChangeResult> {
  const { workspace } = view.memory;
  const { scope, dryRun = false, signal, mayRead } = options;
  const files = [...plan.keys()].map(({ path }) => path).sort();
  const isInScope = scope ? await scopeMatcher(scope) : () => true;
  const outside = files.filter((path) => !isInScope(path));
  for (const path of outside) options.onRefused?.(path);
  if (outside.length > 0) throw refusal('The change would write files outside its scope.', outside);
  const barred = files.filter((path) => mayRead?.(path) === false);
  if (barred.length > 0) throw refusal('The change would write files that may not be read.', barred);

  const edits = [...plan].map(([unit, splices]) => ({
    path: unit.path,
    splices(text: string, realPath: string): Splice[] {
      if (text !== unit.text || realPath !== unit.path) throw changedSinceRead(unit.path);
      return [...splices];
    },
  }));
  const edited = await editFiles(
    workspace,
    edits.sort((a, b) => (a.path < b.path ? -1 : 1)),
    { dryRun, signal },
  );
  const diff = edited.map(({ path, before, after }) => unifiedDiff(path, before, after)).join('');
  const count = [...plan.values()].flat().length;
  const summary = `${dryRun ? would : done}: ${counted(count, 'place')} in ${counted(files.length, 'file')}.`;
  return { applied: !dryRun, files, edits: count, diff: redactText(redactorOf(workspace), diff), summary };
}
