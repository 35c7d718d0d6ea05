import type { Finding, Verification } from '@kerf/schema';
import type { Tree } from '../files/tree.ts';
import { readFindings } from './read-findings.ts';
import { failuresIn, keyOf, type TestResult } from './runners/runner.ts';

export type FailureOrigin = NonNullable<Verification['origin']>;

export interface Comparison {
  origin: FailureOrigin;
  /** The findings of the later run that the earlier one had too. */
  existing?: Finding[];
  /** The failed tests that failed in the same way before. */
  oldFailures?: TestResult[];
}

/** How test runners write the line that names a failed test. */
const FAILED_TEST =
  /^\s*(not ok |[✖×] |● (?!Console$)|(--- )?FAIL|test \S+ \.\.\. FAILED)|<<< (FAILURE|ERROR)!$/;
/** How compilers, and runners that can't load a test, start an error. */
const ERROR = /^\s*(ERROR |error[:[])|^E {3}(ModuleNotFound|Import|Name|Syntax)Error: /;
/** How pytest names a test file that it can't load. Its trace gives no finding. */
const UNLOADED_FILE = /^ERROR \S+\.py\b/m;
/** Lines that only count or sum up, and so change when one old failure of several is mended. */
const TOTALS = /^FAILED \((failures|errors)=|^error: (\d+ targets? failed|could not compile|aborting due to)/;
/** Go lists ten errors of a package, and no more. */
const LIST_WAS_CUT = /: too many errors$/m;

const WORST_FIRST = ['new', 'unknown', 'existing'] as const;

export function worstOrigin(origins: readonly (FailureOrigin | undefined)[]): FailureOrigin | undefined {
  return WORST_FIRST.find((each) => origins.includes(each));
}

export function namesFailedTest(output: string): boolean {
  return failedTestLines(output).length > 0;
}

export function failedTestLines(output: string): string[] {
  return output.split('\n').flatMap((line) => (FAILED_TEST.test(line) ? testName(line) : []));
}

/**
 * Gives the origin of each test's failure. One that failed in another way before is not known to be old, since the
 * copy may have failed for lack of an ignored file.
 */
export function compareTests(
  before: readonly TestResult[],
  after: readonly TestResult[],
): Map<TestResult, FailureOrigin> {
  const oldFailures = Map.groupBy(failuresIn(before), keyOf);
  const gistOf = ({ message = '' }: TestResult): string =>
    withoutNumbers(message.trim().split('\n', 1)[0] ?? '');
  return new Map(
    failuresIn(after).map((test) => {
      const old = oldFailures.get(keyOf(test)) ?? [];
      const same = old.findIndex((each) => gistOf(each) === gistOf(test));
      if (same >= 0) {
        old.splice(same, 1);
        return [test, 'existing'];
      }
      return [test, old.length > 0 || oldFailures.has(keyOf({ ...test, name: '' })) ? 'unknown' : 'new'];
    }),
  );
}

/**
 * A failure is old only if every error in it is. One that has nothing in common with the earlier failure is not known
 * to be new, since the copy may have failed for lack of an ignored file.
 */
export function compareFailures(
  before: string,
  after: string,
  { tree, root, directory }: { tree: Tree; root: string; directory: string },
): Comparison {
  const [foundBefore, found] = [before, after].map((output) =>
    readFindings(output, tree, root, directory),
  ) as [Finding[], Finding[]];
  const hasStructure = found.length > 0 || namesFailedTest(after) || UNLOADED_FILE.test(after);
  const faultsIn = (output: string, findings: Finding[]): string[] => [
    ...findings.map(({ path, message }) => `${path} ${withoutNumbers(message)}`),
    ...output.split('\n').flatMap((line) => {
      if (hasStructure && TOTALS.test(line)) return [];
      if (FAILED_TEST.test(line)) return testName(line);
      return !hasStructure || ERROR.test(line) ? withoutNumbers(line) : [];
    }),
  ];

  const known = Map.groupBy(faultsIn(before, foundBefore), (fault) => fault);
  const isOld = faultsIn(after, found).map((fault) => known.get(fault)?.pop() !== undefined);
  const existing = found.filter((_, index) => isOld[index]);
  // With no places or names to go by, only the same output is the same failure.
  const isComparable = hasStructure || [...known.values()].every((left) => left.length === 0);
  if (isComparable && !isOld.includes(false))
    return { origin: LIST_WAS_CUT.test(after) ? 'unknown' : 'existing', existing };
  return { origin: hasStructure && isOld.includes(true) ? 'new' : 'unknown', existing };
}

/** Line numbers, counts, times, addresses and temporary names move without the fault changing. */
function withoutNumbers(text: string): string {
  return text.replace(/\b0x[\da-f]+|\b\d[\d.]*( ?m?s\b)?|\btmp[\w.-]{6,}/gi, '#').trim();
}

/** A number in a test's name tells it from the next, so only its position, its time and pytest's excerpt are left out. */
function testName(line: string): string {
  return line
    .replace(/^(FAILED \S+::.*?) - .*/, '$1')
    .replace(/^\s*not ok \d+|\(?\b\d[\d.,]* ?(m?s|sec)\b\)?|Tests run: .*Skipped: \d+/g, '')
    .trim();
}
