import { posix } from 'node:path';
import { readMany } from '@kerf/sandbox/files';
import type { Verification } from '@kerf/schema';
import { kindOf } from '../../files/languages.ts';
import type { View } from '../../project/view.ts';
import { narrowedCheck } from '../check.ts';
import { splitRustTests } from '../declared/read-tests.ts';
import type { OldCode } from '../old-code.ts';
import type { CheckRun } from '../run-check.ts';
import type { Outcome } from '../run-checks.ts';
import { failuresIn, keyOf, type TestResult } from '../runners/runner.ts';
import type { TextBefore } from '../text-before.ts';
import { hasRun, resultsOfFile } from './match-results.ts';
import type { PlacedTest } from './pair-tests.ts';
import { hasInlineTests } from './test-changes.ts';

type NewTest = NonNullable<Verification['newTests']>[number];

/** Data, snapshots and helpers, which go to the old code with the tests that use them. */
const TEST_SUPPORT =
  /(^|\/)(tests?|specs?|__(tests|mocks|snapshots|fixtures)__|fixtures?|testdata|snapshots|test[-_]?(helpers?|utils?|support))(\/|\.\w+$)/;
/** How Python and JavaScript say that a module or a name is not there. A missing export is `undefined` in CommonJS. */
const MISSING_IMPORT =
  /ModuleNotFoundError|ImportError|module '[\w.]+' has no attribute|Cannot find (module|package)|ERR_MODULE_NOT_FOUND|Failed to (load url|resolve import)|does not provide an export|Named export .* not found|is not a (function|constructor)/;

const MISSING_FILE = /no such file or directory[:,] (?:\w+ )?'([^'\n]+)'|\bopen (\S+): no such file/gi;
const MAX_MISSING_FILES = 20;
const COMPILED = /\.(go|rs)$/;
/** Tests hang on the old code when they take this many times as long as their suite does now, and the margin. */
const HANG_FACTOR = 2;
const HANG_MARGIN_MS = 5000;

interface Context {
  view: View;
  oldCode: OldCode;
  textBefore: TextBefore;
  /** All that the change touched. */
  files: readonly string[];
  changedFiles: ReadonlyMap<string, PlacedTest[]>;
}

/** Runs the new and changed test files that pass now against the old code. It leaves them in the scratch copy. */
export async function tryNewTests(context: Context, suites: readonly Outcome[]): Promise<NewTest[]> {
  const { oldCode, files, changedFiles } = context;
  const entries = [...changedFiles].map(([file, tests]) => {
    const suite = suiteOf(file, tests, suites);
    return { file, tests, suite, passesNow: suite && passes(file, tests, suite) };
  });
  // With only tests changed, the old code is the present one.
  const isSameCode = files.every(isTestSide);
  const isBroken = suites.some(({ origin }) => origin && origin !== 'existing');
  const toTry = isSameCode || isBroken ? [] : entries.filter(({ passesNow }) => passesNow);
  const runs = new Map<Outcome | undefined, CheckRun | undefined>();
  if (toTry.length > 0 && (await oldCode.overlay(await testSide(context)))) {
    for (const [suite, group] of Map.groupBy(toTry, (entry) => entry.suite as Outcome)) {
      const narrowed = narrowedCheck(
        suite.check,
        group.map(({ file }) => file),
      );
      // The test of a loop that never ended does not end there either. A first compilation may take any time.
      const limitMs = group.some(({ file }) => COMPILED.test(file))
        ? undefined
        : HANG_FACTOR * (suite.run.elapsedMs ?? Infinity) + HANG_MARGIN_MS;
      const run = await oldCode.run(narrowed ?? suite.check, { limitMs });
      // A hang proves something only when it is known whose it is, and when the limit was what ended it.
      if (
        run?.timedOut &&
        !(narrowed && group.length === 1 && (run.elapsedMs ?? 0) >= 0.99 * (limitMs ?? Infinity))
      )
        continue;
      if (run && !(await lacksFile(context, suite, run))) runs.set(suite, run);
    }
  }
  const flaky = new Set(suites.flatMap((suite) => suite.flaky?.map(({ name }) => name) ?? []));
  return entries.map(({ file, tests, suite, passesNow }) => {
    if (passesNow === undefined) return { file, failedBefore: null };
    if (isSameCode) return { file, failedBefore: !passesNow, passesNow };
    const before = passesNow ? runs.get(suite) : undefined;
    return {
      file,
      ...(before && suite ? verdictOn(file, tests, before, suite.run, flaky) : { failedBefore: null }),
      passesNow,
    };
  });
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

function verdictOn(
  file: string,
  tests: readonly PlacedTest[],
  before: CheckRun,
  now: CheckRun,
  flaky: ReadonlySet<string>,
): Pick<NewTest, 'failedBefore' | 'missingImport'> {
  if (before.timedOut) return { failedBefore: true };
  if (before.status === 'passed') return { failedBefore: false };
  if (before.status !== 'failed') return { failedBefore: null };
  const results = resultsOfFile(before.tests ?? [], file, tests).filter(hasRun);
  const isCompiled = COMPILED.test(file);
  if (results.every(({ name }) => name === '') && (isCompiled || results.length === 0)) {
    // There is no report, or the tests did not compile, which in Go and Rust is how a missing name shows.
    if (!namesFile(before, file)) return { failedBefore: null };
    const missingImport = isCompiled && now.tests ? true : MISSING_IMPORT.test(before.output);
    return { failedBefore: true, ...(missingImport && { missingImport }) };
  }
  const passed = new Set(now.tests?.filter(({ status }) => status === 'passed').map(keyOf));
  const mended = failuresIn(results).filter(
    (test) => !now.tests || test.name === '' || passed.has(keyOf(test)),
  );
  if (mended.length === 0) return { failedBefore: false };
  // A flaky test may have failed there by chance.
  if (mended.every(({ name }) => flaky.has(name))) return { failedBefore: null };
  const lacksImport = ({ message = '' }: TestResult): boolean => MISSING_IMPORT.test(message);
  return { failedBefore: true, ...(mended.every(lacksImport) && { missingImport: true }) };
}

/** A failure for want of a file that only the working tree has, such as a large ignored one, proves nothing. */
async function lacksFile(
  { view, files }: Context,
  { check }: Outcome,
  { output }: CheckRun,
): Promise<boolean> {
  const { workspace } = view.memory;
  const names = new Set([...output.matchAll(MISSING_FILE)].map(([, quoted, bare]) => quoted ?? bare ?? ''));
  for (const name of [...names].slice(0, MAX_MISSING_FILES)) {
    const path = posix.relative(workspace.root, posix.resolve(workspace.root, check.directory, name));
    if (!path.startsWith('..') && !files.includes(path) && (await workspace.stat(path))) return true;
  }
  return false;
}

function namesFile({ output }: CheckRun, file: string): boolean {
  return output.includes(`${posix.basename(file)}:`);
}

function isTestSide(path: string): boolean {
  return kindOf(path) === 'test' || TEST_SUPPORT.test(path);
}

/** The present tests, to lay over the old code. A Rust file gets its old code and its present tests. */
async function testSide({
  view,
  textBefore,
  files,
  changedFiles,
}: Context): Promise<Map<string, Uint8Array | string | undefined>> {
  const paths = files.filter((path) => isTestSide(path) && view.options.mayRead?.(path) !== false);
  const contents = await readMany(view.memory.workspace, paths);
  const overlay = new Map<string, Uint8Array | string | undefined>(
    paths.map((path, index) => [path, contents[index]]),
  );
  for (const { path, text } of await view.sources([...changedFiles.keys()].filter(hasInlineTests))) {
    const { code } = await splitRustTests(path, (await textBefore(path)) ?? '');
    overlay.set(path, `${code}\n${(await splitRustTests(path, text)).tests}\n`);
  }
  return overlay;
}
