import { posix } from 'node:path';
import { stemOf } from '../../files/tree.ts';
import type { TestResult } from '../runners/runner.ts';
import type { PlacedTest } from './pair-tests.ts';

/** Whether results from this place may be those of a file's tests. */
function isPlaceOf(place: string, file: string): boolean {
  if (file.endsWith('.go')) return place === posix.dirname(file);
  if (file.endsWith('.rs')) return place.endsWith('.rs');
  // TypeScript tests may run from a build folder.
  return place === file || (/\.[cm]?tsx?$/.test(file) && /js$/.test(place) && stemOf(place) === stemOf(file));
}

export function isResultOf({ place, name }: TestResult, test: PlacedTest): boolean {
  if (!isPlaceOf(place, test.file)) return false;
  if (test.file.endsWith('.go')) return name === test.title || name.startsWith(`${test.title}/`);
  if (test.file.endsWith('.rs')) return `::${name}::`.includes(`::${test.name}::`);
  return name === test.name || name.startsWith(`${test.name}[`) || name.startsWith(`${test.name} > `);
}

/** The results of a file's tests, and the failure to load it. Go and Cargo name no files, so there the names decide. */
export function resultsOfFile(
  results: readonly TestResult[],
  file: string,
  tests: readonly PlacedTest[],
): TestResult[] {
  const near = results.filter(({ place }) => isPlaceOf(place, file));
  if (!/\.(go|rs)$/.test(file)) return near;
  return near.filter((result) => result.name === '' || tests.some((test) => isResultOf(result, test)));
}

export function hasRun({ status }: TestResult): boolean {
  return status !== 'skipped';
}
