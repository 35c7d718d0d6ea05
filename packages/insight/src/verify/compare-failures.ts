import type { Verification } from '@kerf/schema';
import type { Tree } from '../files/tree.ts';
import { readFindings } from './read-findings.ts';

/** How test runners and compilers start the line that names a failure. */
const NAMES_FAILURE = /^\s*(not ok |[✖×●] |(--- )?FAIL|ERROR |error[:[]|test \S+ \.\.\. FAILED)/;

/**
 * A failure was there before only if every fault in it was. One that has nothing in common with the earlier
 * failure is not known to be new, since the copy may have failed for want of an ignored file.
 */
export function compareFailures(
  before: string,
  after: string,
  { tree, root, directory }: { tree: Tree; root: string; directory: string },
): NonNullable<Verification['origin']> {
  const placesIn = (output: string): string[] =>
    readFindings(output, tree, root, directory).map(({ path, message }) => `${path} ${message}`);
  const [placesBefore, places] = [placesIn(before), placesIn(after)];
  const faultsIn = (output: string, placed: string[]): string[] =>
    [...placed, ...output.split('\n').filter((line) => places.length === 0 || NAMES_FAILURE.test(line))].map(
      // Line numbers, counts and times move without the fault changing.
      (fault) => fault.replace(/\b\d[\d.]*( ?m?s\b)?/g, '#').trim(),
    );

  const known = Map.groupBy(faultsIn(before, placesBefore), (fault) => fault);
  const isOld = faultsIn(after, places).map((fault) => known.get(fault)?.pop() !== undefined);
  // With no places to go by, only the same output is the same failure.
  const isComparable = places.length > 0 || [...known.values()].every((left) => left.length === 0);
  if (isComparable && !isOld.includes(false)) return 'existing';
  return isOld.slice(0, places.length).includes(true) ? 'new' : 'unknown';
}
