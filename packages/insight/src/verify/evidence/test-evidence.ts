import type { Verification } from '@kerf/schema';
import { isBelow } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import type { Check } from '../check.ts';
import type { OldCode } from '../old-code.ts';
import type { Plan } from '../plan-checks.ts';
import type { Outcome } from '../run-checks.ts';
import type { TextBefore } from '../text-before.ts';
import { disabledByScript, excludedTests, settingsFor } from './excluded-tests.ts';
import { tryNewTests } from './new-tests.ts';
import { changedSettings } from './runner-settings.ts';
import { readTestChanges } from './test-changes.ts';

/** What a change did to the tests: which it dropped, and what its new ones prove. */
export interface TestEvidence {
  /** Whether this check must report each test's result. */
  needsReport(check: Check): boolean;
  conclude(suites: readonly Outcome[]): Promise<Required<Pick<Verification, 'testsDropped' | 'newTests'>>>;
}

export async function openTestEvidence(
  view: View,
  { planned, change: { files } }: Plan,
  oldCode: OldCode,
  textBefore: TextBefore,
): Promise<TestEvidence> {
  const changes = await readTestChanges(view, files, textBefore);
  const settings = await changedSettings(view, files, textBefore);
  const { successors, changedFiles } = changes;
  const hasMoves = [...successors].some(([old, test]) => old.file !== test.file || old.name !== test.name);

  return {
    needsReport(check) {
      if (check.kind !== 'test') return false;
      const hasChangedTests = [...changedFiles.keys()].some((file) => isBelow(check.directory, file));
      if (check.narrowing) return hasChangedTests;
      // The nearest tests hold the changed ones, so their report may be enough.
      const hasNearest = planned.some(
        ({ narrowing, directory }) => narrowing && directory === check.directory,
      );
      return hasMoves || settingsFor(check, settings).length > 0 || (hasChangedTests && !hasNearest);
    },
    async conclude(suites) {
      let testsDropped = [...changes.dropped, ...(await disabledByScript(view, settings, suites))];
      for (const suite of suites.filter(({ check }) => check.covers)) {
        const change = { ...changes, settings, files: new Set(files) };
        testsDropped = testsDropped.concat(await excludedTests(view, oldCode, suite, change));
      }
      // This changes the copy, so it comes last.
      const newTests = await tryNewTests(
        { view, oldCode, textBefore, files, settings, changedFiles },
        suites,
      );
      const unique = new Map(testsDropped.map((test) => [`${test.file}\0${test.name}\0${test.how}`, test]));
      return { testsDropped: [...unique.values()], newTests };
    },
  };
}
