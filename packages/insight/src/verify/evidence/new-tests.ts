import { posix } from 'node:path';
import type { Verification } from '@kerf/schema';
import { narrowedCheck } from '../check.ts';
import type { OldCode } from '../old-code.ts';
import type { CheckRun } from '../run-check.ts';
import type { Outcome } from '../run-checks.ts';
import { failuresIn, keyOf, type TestResult } from '../runners/runner.ts';
import { hasRun, resultsOfFile } from './match-results.ts';
import type { PlacedTest } from './pair-tests.ts';
import { codeSide, isTestSide, type SplitChange, testSide } from './sides.ts';

type NewTest = NonNullable<Verification['newTests']>[number];
type Verdict = Pick<NewTest, 'failedBefore' | 'missingImport'>;

/** How Python and JavaScript say that a module or a name is not there. A missing export is `undefined` in CommonJS. */
const MISSING_IMPORT =
  /ModuleNotFoundError|ImportError|module '[\w.]+' has no attribute|Cannot find (module|package)|ERR_MODULE_NOT_FOUND|Failed to (load url|resolve import)|does not provide an export|Named export .* not found|is not a (function|constructor)/;

const COMPILED = /\.(go|rs)$/;
/** Tests hang on the old code when they take this many times as long as their suite does now, and the margin. */
const HANG_FACTOR = 2;
const HANG_MARGIN_MS = 5000;

const UNKNOWN: Verdict = { failedBefore: null };

interface Context extends SplitChange {
  oldCode: OldCode;
  changedFiles: ReadonlyMap<string, PlacedTest[]>;
}

/** A test file, and the run in which it passes now. */
interface Trial {
  file: string;
  tests: readonly PlacedTest[];
  suite: Outcome;
}

/** Runs the new and changed test files that pass now against the old code. It leaves the scratch copy changed. */
export async function tryNewTests(context: Context, suites: readonly Outcome[]): Promise<NewTest[]> {
  const entries = [...context.changedFiles].map(([file, tests]) => {
    const suite = suiteOf(file, tests, suites);
    return { file, tests, suite, passesNow: suite && passes(file, tests, suite) };
  });
  // With only tests changed, the old code is the present one.
  const isSameCode = context.files.every((path) => isTestSide(context, path));
  const isBroken = suites.some(({ origin }) => origin && origin !== 'existing');
  const trials = entries.flatMap(({ passesNow, suite, ...rest }) =>
    passesNow && suite && !isSameCode && !isBroken ? { ...rest, suite } : [],
  );
  const verdicts = await verdictsOn(context, trials);
  return entries.map(({ file, passesNow }) => {
    if (passesNow === undefined) return { file, ...UNKNOWN };
    if (isSameCode) return { file, failedBefore: !passesNow, passesNow };
    return { file, ...(verdicts.get(file) ?? UNKNOWN), passesNow };
  });
}

async function verdictsOn(context: Context, trials: readonly Trial[]): Promise<Map<string, Verdict>> {
  const { oldCode } = context;
  const verdicts = new Map<string, Verdict>();
  if (trials.length === 0 || !(await oldCode.overlay(await testSide(context)))) return verdicts;
  const before = await runInCopy(oldCode, trials);
  for (const trial of trials) verdicts.set(trial.file, verdictOn(trial, before.get(trial), trial.suite.run));

  // A test may fail for what the copy lacks, such as `.git`. It is a proof only if the change makes it pass there.
  const proofs = trials.filter(({ file }) => isProof(verdicts.get(file)));
  const canControl = proofs.length > 0 && (await oldCode.overlay(await codeSide(context)));
  const controls = await runInCopy(oldCode, canControl ? proofs : []);
  for (const trial of proofs) {
    const control = controls.get(trial);
    const isPassing = control?.tests
      ? resultsOfFile(control.tests, trial.file, trial.tests).some(({ status }) => status === 'passed')
      : control?.status === 'passed';
    const verdict = control && isPassing ? verdictOn(trial, before.get(trial), control) : UNKNOWN;
    verdicts.set(trial.file, verdict.failedBefore ? verdict : UNKNOWN);
  }
  return verdicts;
}

function isProof({ failedBefore, missingImport }: Verdict = UNKNOWN): boolean {
  return failedBefore === true && !missingImport;
}

/** Runs the files of each suite together. */
async function runInCopy(oldCode: OldCode, trials: readonly Trial[]): Promise<Map<Trial, CheckRun>> {
  const runs = new Map<Trial, CheckRun>();
  for (const [suite, group] of Map.groupBy(trials, (trial) => trial.suite)) {
    const files = group.map(({ file }) => file);
    const narrowed = narrowedCheck(suite.check, files);
    // The test of a loop that never ended does not end there either. A first compilation may take any time.
    const limitMs = files.some((file) => COMPILED.test(file))
      ? undefined
      : HANG_FACTOR * (suite.run.elapsedMs ?? Infinity) + HANG_MARGIN_MS;
    const run = await oldCode.run(narrowed ?? suite.check, { limitMs });
    // A hang proves something only when it is known whose it is, and when the limit was what ended it.
    const isOwnHang = narrowed && group.length === 1 && (run?.elapsedMs ?? 0) >= 0.99 * (limitMs ?? Infinity);
    if (run && (!run.timedOut || isOwnHang)) for (const trial of group) runs.set(trial, run);
  }
  return runs;
}

/** The run that speaks for a file: its package's whole suite, or else the nearest tests. */
function suiteOf(
  file: string,
  tests: readonly PlacedTest[],
  suites: readonly Outcome[],
): Outcome | undefined {
  const hasEnded = ({ run }: Outcome): boolean => run.status === 'passed' || run.status === 'failed';
  const whole = suites
    .filter((suite) => suite.check.covers?.(file) && hasEnded(suite))
    .sort((a, b) => b.check.directory.length - a.check.directory.length)[0];
  if (whole?.run.tests) return whole;
  return suites.find(({ run }) => resultsOfFile(run.tests ?? [], file, tests).length > 0) ?? whole;
}

/** A test that failed in the same way before does not count. `undefined` when none of the file's tests ran. */
function passes(
  file: string,
  tests: readonly PlacedTest[],
  { run, oldFailures = [] }: Outcome,
): boolean | undefined {
  if (!run.tests) return run.status === 'passed' ? true : namesFile(run, file) ? false : undefined;
  const results = resultsOfFile(run.tests, file, tests).filter(hasRun);
  if (results.length === 0) return undefined;
  const isOld = new Set(oldFailures);
  return (
    results.some(({ status }) => status === 'passed') && failuresIn(results).every((test) => isOld.has(test))
  );
}

function verdictOn({ file, tests, suite }: Trial, before: CheckRun | undefined, now: CheckRun): Verdict {
  if (before?.timedOut) return { failedBefore: true };
  if (before?.status !== 'passed' && before?.status !== 'failed') return UNKNOWN;
  const results = resultsOfFile(before.tests ?? [], file, tests).filter(hasRun);
  // The old code may pass without running them, as when no file declares a new Rust module.
  if (before.status === 'passed')
    return before.tests && results.length === 0 ? UNKNOWN : { failedBefore: false };
  const isCompiled = COMPILED.test(file);
  if (results.every(({ name }) => name === '') && (isCompiled || results.length === 0)) {
    // There is no report, or the tests did not compile, which in Go and Rust is how a missing name shows.
    if (!namesFile(before, file)) return UNKNOWN;
    const missingImport = isCompiled && now.tests ? true : MISSING_IMPORT.test(before.output);
    return { failedBefore: true, ...(missingImport && { missingImport }) };
  }
  const passed = new Set(now.tests?.filter(({ status }) => status === 'passed').map(keyOf));
  const mended = failuresIn(results).filter(
    (test) => !now.tests || test.name === '' || passed.has(keyOf(test)),
  );
  if (mended.length === 0) return { failedBefore: false };
  // A flaky test may have failed there by chance.
  if (mended.every(({ name }) => suite.flaky?.some((test) => test.name === name))) return UNKNOWN;
  const lacksImport = ({ message = '' }: TestResult): boolean => MISSING_IMPORT.test(message);
  return { failedBefore: true, ...(mended.every(lacksImport) && { missingImport: true }) };
}

function namesFile({ output }: CheckRun, file: string): boolean {
  return output.includes(`${posix.basename(file)}:`);
}
