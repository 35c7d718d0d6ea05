import type { Tree } from '../files/tree.ts';
import type { Check } from './check.ts';
import { type Comparison, compareFailures, compareTests, worstOrigin } from './compare-failures.ts';
import type { OldCode } from './old-code.ts';
import { readFindings } from './read-findings.ts';
import { type CheckRun, NO_TESTS } from './run-check.ts';
import { failuresIn } from './runners/runner.ts';

/** Tests hang, and are not merely slow, when the old code passed them in this share of the time. */
const HANG_SHARE = 0.25;
/** Vitest's errors that belong to no test, and so are in no report. */
const OUTSIDE_TESTS = /Unhandled Errors?/;

export interface Baseline {
  oldCode: OldCode;
  tree: Tree;
  root: string;
}

/** Tells whether a failure came with the change, by running the same check on the old code. */
export async function compareWithOldCode(
  { oldCode, tree, root }: Baseline,
  check: Check,
  { output, tests }: CheckRun,
  withoutReport: boolean,
): Promise<Comparison> {
  const before = await oldCode.run(check, { withoutReport });
  if (before?.status === 'passed' || before?.detail === NO_TESTS) return { origin: 'new' };
  if (!before?.output) return { origin: 'unknown' };
  const byText = compareFailures(before.output, output, { tree, root, directory: check.directory });
  if (!before.tests || !tests || failuresIn(tests).length === 0) return byText;

  const origins = [...compareTests(before.tests, tests)];
  // A file that failed as a whole may have several errors, which only the output tells apart.
  const needsText = origins.some(([{ name }]) => name === '') || OUTSIDE_TESTS.test(output);
  const origin = worstOrigin([...origins.map(([, each]) => each), needsText ? byText.origin : undefined]);
  return {
    origin: origin ?? byText.origin,
    existing: origin === 'existing' ? readFindings(output, tree, root, check.directory) : byText.existing,
    oldFailures: origins.flatMap(([test, each]) => (each === 'existing' ? test : [])),
  };
}

/** For tests that ran out of time: why that is the change's fault, if it is. */
export async function whyHanging(
  { oldCode }: Baseline,
  check: Check,
  { timedOut, elapsedMs = 0 }: CheckRun,
): Promise<string | undefined> {
  if (check.kind !== 'test' || !timedOut) return undefined;
  const limitMs = elapsedMs * HANG_SHARE;
  const before = await oldCode.run(check, { limitMs });
  if (before?.status !== 'passed') return undefined;
  const seconds = (ms: number): string => `${Math.ceil(ms / 1000)} s`;
  return `The tests had not ended after ${seconds(elapsedMs)}. On the old code they pass within ${seconds(limitMs)}.`;
}
