import { posix } from 'node:path';
import { SAMPLES } from '../../commands/find-commands.ts';
import { familyOf } from '../../files/languages.ts';
import { isBelow } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import type { Check } from '../check.ts';
import { mayHoldTests, readTests } from '../declared/read-tests.ts';
import type { OldCode } from '../old-code.ts';
import type { Outcome } from '../run-checks.ts';
import { keyOf, type TestResult } from '../runners/runner.ts';
import { hasRun, isResultOf, resultsOfFile } from './match-results.ts';
import type { PlacedTest } from './pair-tests.ts';
import type { ChangedSettings } from './runner-settings.ts';
import type { DroppedTest, TestChanges } from './test-changes.ts';

/** How runners of every kind count their tests. */
const COUNTS_TESTS = /\b[1-9]\d* (pass|test|spec|assert)|\b(pass|tests)\w*:? +[1-9]|^ok\b/im;

interface Change extends TestChanges {
  files: ReadonlySet<string>;
  settings: readonly ChangedSettings[];
}

export function settingsFor({ directory }: Check, settings: readonly ChangedSettings[]): string[] {
  return settings.flatMap(({ path }) =>
    isBelow(directory, path) || isBelow(posix.dirname(path), directory) ? path : [],
  );
}

/**
 * The tests of a suite that are still declared, but no longer run. Settings are code, so only a run of the old
 * suite can tell. That takes place when settings changed, or when a test of a changed file is missing from the report.
 */
export async function excludedTests(
  view: View,
  oldCode: OldCode,
  { check, run }: Outcome,
  change: Change,
): Promise<DroppedTest[]> {
  const settings = settingsFor(check, change.settings);
  const hasRunNothing = run.status === 'passed' && settings.length > 0 && !COUNTS_TESTS.test(run.output);
  const results = run.tests ?? (hasRunNothing ? [] : undefined);
  // A run that was stopped never came to its later tests.
  if (!results || run.stalled) return [];
  const ran = results.filter(hasRun);
  const ranByTitle = (test: PlacedTest): boolean => ran.some((result) => isResultOf(result, test));
  // A test whose name is computed matches no result, and a file that can't be loaded is a failure already.
  const missing = [...change.successors].filter(
    ([old, test]) =>
      check.covers?.(test.file) &&
      test.skips === 0 &&
      !test.hasComputedName &&
      !old.hasComputedName &&
      !ranByTitle(test) &&
      !resultsOfFile(ran, test.file, []).some(({ name }) => name === ''),
  );
  if (settings.length === 0 && missing.length === 0) return [];
  const ranBefore =
    (await oldCode.run(check))?.tests?.filter((test) => hasRun(test) && test.name !== '') ?? [];

  const by = settings.join(', ') || undefined;
  const inChangedFiles = missing.flatMap(([old, test]): DroppedTest[] => {
    if (!ranBefore.some((result) => isResultOf(result, old))) return [];
    const cause = test.file === old.file ? by : `its move to ${test.file}`;
    return [{ file: old.file, name: old.name, how: 'excluded', ...(cause && { by: cause }) }];
  });
  if (!by) return inChangedFiles;
  const elsewhere = await placeInFiles(view, lostResults(ranBefore, ran), ranBefore);
  const inOtherFiles = elsewhere.filter(({ file }) => !change.files.has(file) || !mayHoldTests(file));
  return [...inChangedFiles, ...inOtherFiles.map((test): DroppedTest => ({ ...test, how: 'excluded', by }))];
}

/** A name may be computed, and so change. Only a place that runs fewer tests has lost any. */
function lostResults(before: readonly TestResult[], after: readonly TestResult[]): TestResult[] {
  const [keys, names] = [new Set(after.map(keyOf)), new Set(before.map(keyOf))];
  const moved = new Set(after.filter((test) => !names.has(keyOf(test))).map(({ name }) => name));
  const now = Map.groupBy(after, ({ place }) => place);
  return [...Map.groupBy(before, ({ place }) => place)].flatMap(([place, tests]) => {
    const present = now.get(place) ?? [];
    if (present.length >= tests.length || present.some(({ name }) => name === '')) return [];
    return tests.filter((test) => !keys.has(keyOf(test)) && !moved.has(test.name));
  });
}

/** Names the file of each result, and the file alone where it has lost them all. */
async function placeInFiles(
  view: View,
  lost: readonly TestResult[],
  all: readonly TestResult[],
): Promise<Pick<DroppedTest, 'file' | 'name'>[]> {
  const tree = await view.tree();
  const totals = Map.groupBy(all, ({ place }) => place);
  const placed: Pick<DroppedTest, 'file' | 'name'>[] = [];
  for (const [place, results] of Map.groupBy(lost, (result) => result.place)) {
    if (/script|python/.test(familyOf(place) ?? '')) {
      if (results.length === totals.get(place)?.length) placed.push({ file: place });
      else for (const { name } of results) placed.push({ file: place, name });
      continue;
    }
    // Go and Cargo name no files, so the tests are looked up.
    const folder = place.endsWith('.rs') ? posix.dirname(place) : place;
    const files = tree.files.filter((path) =>
      place.endsWith('.rs')
        ? path.endsWith('.rs') && isBelow(folder, path)
        : path.endsWith('_test.go') && posix.dirname(path) === folder,
    );
    for (const { path: file, text } of await view.sources(files)) {
      for (const test of (await readTests(file, text)) ?? [])
        if (results.some((result) => isResultOf(result, { ...test, file })))
          placed.push({ file, name: test.name });
    }
  }
  return placed;
}

/** The test files of packages whose `test` script is gone or can no longer fail, unless another command runs them. */
export async function disabledByScript(
  view: View,
  settings: readonly ChangedSettings[],
  suites: readonly Outcome[],
): Promise<DroppedTest[]> {
  const { files, nearest } = await view.tree();
  const stillRun = new Set(suites.flatMap(({ run }) => run.tests?.map(({ place }) => place) ?? []));
  return settings.flatMap(({ path, disablesScript }) =>
    (disablesScript ? files : [])
      .filter((file) => /\.(test|spec)\.[cm]?[jt]sx?$/.test(file) && !SAMPLES.test(file))
      .filter((file) => nearest(file, 'package.json') === path && !stillRun.has(file))
      .map((file): DroppedTest => ({ file, how: 'excluded', by: path })),
  );
}
