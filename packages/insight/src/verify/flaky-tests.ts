import type { Verification } from '@kerf/schema';
import { type Check, narrowedCheck } from './check.ts';
import { type CheckRun, type CheckSite, runCheck } from './run-check.ts';
import { failuresIn, keyOf, type TestResult } from './runners/runner.ts';

export type FlakyTest = NonNullable<Verification['flakyTests']>[number];

/**
 * Runs failed tests a second time. When they all pass, gives that run and names them. They must pass under the same
 * command, since a test that another one disturbs passes alone.
 */
export async function retryFailures(
  site: CheckSite,
  check: Check,
  failed: readonly TestResult[],
  stopIfStalled: boolean,
): Promise<{ run: CheckRun; flaky: FlakyTest[] } | undefined> {
  if (failed.length === 0 || failed.some(({ name }) => name === '')) return undefined;
  const failsAgain = ({ tests }: CheckRun): boolean => {
    const failing = new Set(failuresIn(tests).map(keyOf));
    return failed.some((test) => failing.has(keyOf(test)));
  };
  const options = { purpose: 'again', stopIfStalled };
  // A failure that stays shows sooner in its own files.
  const alone = narrowedCheck(
    check,
    failed.map(({ place }) => place),
  );
  if (alone && failsAgain(await runCheck(site, alone, options))) return undefined;
  const run = await runCheck(site, check, options);
  const passed = new Set(run.tests?.filter(({ status }) => status === 'passed').map(keyOf));
  if (failsAgain(run) || !failed.every((test) => passed.has(keyOf(test)))) return undefined;
  return {
    run,
    flaky: failed.map(({ place, name }) => ({ ...(site.hasFile(place) && { file: place }), name })),
  };
}
