import type { Verification } from '@kerf/schema';
import { SAMPLES } from '../../commands/find-commands.ts';
import type { View } from '../../project/view.ts';
import { Strength } from '../declared/declared-test.ts';
import { mayHoldTests, readTests, splitRustTests } from '../declared/read-tests.ts';
import type { TextBefore } from '../text-before.ts';
import { type Pairing, type PlacedTest, pairTests } from './pair-tests.ts';

export type DroppedTest = NonNullable<Verification['testsDropped']>[number];

/** What a change did to the tests, as far as their files show it. */
export interface TestChanges extends Pick<Pairing, 'successors'> {
  dropped: DroppedTest[];
  /** The new and changed test files, each with all its tests. */
  changedFiles: Map<string, PlacedTest[]>;
}

export async function readTestChanges(
  view: View,
  files: readonly string[],
  textBefore: TextBefore,
): Promise<TestChanges> {
  const before: PlacedTest[] = [];
  const changedFiles = new Map<string, PlacedTest[]>();
  const after: PlacedTest[] = [];
  for (const file of files) {
    if (!mayHoldTests(file) || SAMPLES.test(file) || view.options.mayRead?.(file) === false) continue;
    const [source] = await view.sources([file]);
    if (source?.obstacle) continue;
    const [oldText, text] = [await textBefore(file), source?.text ?? ''];
    const [old, present] = [await readTests(file, oldText ?? ''), await readTests(file, text)];
    if (!old || !present) continue;
    const tests = present.map((test) => ({ ...test, file }));
    for (const test of old) before.push({ ...test, file });
    for (const test of tests) after.push(test);
    if (tests.length > 0 && (await testCode(file, oldText ?? '')) !== (await testCode(file, text)))
      changedFiles.set(file, tests);
  }

  const { successors, deleted } = pairTests(before, after);
  const losses = new Map<PlacedTest, Omit<DroppedTest, 'file'>>();
  for (const old of deleted) losses.set(old, { name: old.name, how: 'deleted' });
  // Rows that went to another test have only moved.
  const hasFewerCases = casesOf(after) < casesOf(before);
  for (const [old, test] of successors) {
    const loss = lossOf(old, test, hasFewerCases);
    if (loss) losses.set(old, loss);
  }
  const dropped = before.flatMap((old) => {
    const loss = losses.get(old);
    return loss && old.skips < Infinity && !old.isShutOut ? { file: old.file, ...loss } : [];
  });

  // A file that only lost tests has nothing new to try.
  const unchanged = new Set(
    [...successors].flatMap(([old, test]) => (losses.has(old) || old.code === test.code ? test : [])),
  );
  for (const { file } of dropped)
    if (changedFiles.get(file)?.every((test) => unchanged.has(test))) changedFiles.delete(file);
  for (const old of losses.keys()) successors.delete(old);
  return { dropped, successors, changedFiles };
}

/** Rust keeps tests in the file that they test. */
async function testCode(file: string, text: string): Promise<string> {
  return hasInlineTests(file) ? (await splitRustTests(file, text)).tests : text;
}

export function hasInlineTests(file: string): boolean {
  return file.endsWith('.rs') && !/(^|\/)tests(\/|\.rs$)/.test(file);
}

function casesOf(tests: readonly PlacedTest[]): number {
  return tests.reduce((count, { cases = 1 }) => count + cases, 0);
}

function lossOf(
  old: PlacedTest,
  test: PlacedTest,
  hasFewerCases: boolean,
): Omit<DroppedTest, 'file'> | undefined {
  const { name, cases = 0 } = old;
  if (test.skips > old.skips) return { name, how: 'skipped' };
  if (test.isShutOut) return { name, how: 'excluded', by: 'only' };
  // Its assertions may have moved to a helper in another file.
  const hasNewHelper =
    test.strength > Strength.empty && test.helpers.some((each) => !old.words.includes(each));
  if (test.strength < old.strength && !hasNewHelper) return { name, how: 'no-assertion' };
  if (hasFewerCases && test.cases !== undefined && test.cases < cases)
    return { name: `${name} (${cases - test.cases} of ${cases} cases)`, how: 'deleted' };
  return undefined;
}
