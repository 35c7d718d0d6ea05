import type { ChangeToVerify } from '@kerf/sandbox';
import type { Finding, Verification } from '@kerf/schema';
import type { Tree } from '../files/tree.ts';
import type { PackageCommands } from '../project/answers.ts';
import type { PlannedCheck } from '../project/project.ts';
import { type Baseline, compareWithOldCode, whyHanging } from './baseline.ts';
import { type Check, withoutPlan } from './check.ts';
import {
  type Comparison,
  type FailureOrigin,
  failedTestLines,
  namesFailedTest,
  worstOrigin,
} from './compare-failures.ts';
import { type FlakyTest, retryFailures } from './flaky-tests.ts';
import type { OldCode } from './old-code.ts';
import type { Plan } from './plan-checks.ts';
import { readFindings } from './read-findings.ts';
import { alreadyRun, type CheckRun, type CheckSite, runCheck } from './run-check.ts';
import { failuresIn } from './runners/runner.ts';

const MAX_DETAIL_CHARS = 2000;

/** A check's last run, and how its failure compares with the old code's. */
export interface Outcome extends Partial<Comparison> {
  check: Check;
  run: CheckRun;
  reused?: boolean;
  flaky?: FlakyTest[];
}

interface Results extends Pick<Verification, 'checks' | 'findings' | 'origin'> {
  flakyTests: FlakyTest[];
  /** The outcomes of the test commands. */
  suites: Outcome[];
}

interface Context {
  tree: Tree;
  oldCode: OldCode;
  commandsRun: NonNullable<ChangeToVerify['commandsRun']>;
  /** The model's own run of such a check does not count, as it left no report. */
  needsReport(check: Check): boolean;
}

export async function runChecks(
  site: CheckSite,
  { planned, change, packages }: Plan,
  { tree, oldCode, commandsRun, needsReport }: Context,
): Promise<Results> {
  const baseline = change.files.length > 0 ? { oldCode, tree, root: site.root } : undefined;
  const resultOf = alreadyRun(commandsRun, [...planned, ...packages.flatMap(checksOf)], site.root);
  const isCovered = ({ narrowing, directory }: Check): boolean =>
    narrowing !== undefined &&
    planned.some((whole) => whole.covers && whole.directory === directory && resultOf(whole));

  const checks: Verification['checks'] = [];
  const found = new Map<string, Finding>();
  const origins: (FailureOrigin | undefined)[] = [];
  const outcomes: Outcome[] = [];
  for (const check of planned) {
    if (isCovered(check) && !needsReport(check)) continue;
    // An old failure must not hide a new one, so only another kind ends the run.
    if (!change.wholeProject && origins.some((origin) => origin !== 'existing')) {
      checks.push({ ...withoutPlan(check), status: 'not-run', detail: 'An earlier check failed.' });
      continue;
    }
    const known = needsReport(check) ? undefined : resultOf(check);
    const outcome = known
      ? await settle(site, baseline, { check, run: known, reused: true })
      : await runAndSettle(site, baseline, check);
    outcomes.push(outcome);
    const { run, origin, existing = [] } = outcome;
    const listed = { ...withoutPlan(check), ...(outcome.reused && { reused: true }) };
    if (hasFailed(run)) {
      const { output } = run;
      const detail = output.length > MAX_DETAIL_CHARS ? `…${output.slice(-MAX_DETAIL_CHARS)}` : output;
      checks.push({ ...listed, status: 'failed', detail });
      const keyOf = ({ path, line, message }: Finding): string => `${path}:${line} ${message}`;
      for (const finding of readFindings(output, tree, site.root, check.directory))
        found.set(keyOf(finding), finding);
      for (const finding of existing) found.set(keyOf(finding), { ...finding, existing: true });
      if (origin) origins.push(origin);
    }
    if (run.status !== 'failed')
      checks.push({ ...listed, status: run.status, ...(run.detail && { detail: run.detail }) });
  }
  const flaky = outcomes.flatMap((outcome) => outcome.flaky ?? []);
  return {
    checks,
    findings: [...found.values()],
    origin: worstOrigin(origins),
    flakyTests: [...new Map(flaky.map((test) => [JSON.stringify(test), test])).values()],
    suites: outcomes.filter(({ check }) => check.kind === 'test'),
  };
}

/** A test that failed before its run was cut short has failed all the same. */
function hasFailed({ status, output }: CheckRun): boolean {
  return status === 'failed' || (status === 'not-run' && namesFailedTest(output));
}

async function runAndSettle(site: CheckSite, baseline: Baseline | undefined, check: Check): Promise<Outcome> {
  const run = await runCheck(site, check, { stopIfStalled: baseline !== undefined });
  if (hasFailed(run)) site.onFailure?.({ command: check.command, directory: check.directory });
  const outcome = await settle(site, baseline, { check, run });
  if (!outcome.run.stalled || outcome.origin === 'new') return outcome;
  // The silence may have been a slow test, with a new failure behind it.
  return settle(site, baseline, { check, run: await runCheck(site, check, { purpose: 'again' }) });
}

/** Finds out whose fault a failure is: the change's, the old code's, or a flaky test's. */
async function settle(site: CheckSite, baseline: Baseline | undefined, first: Outcome): Promise<Outcome> {
  const { check, run, reused = false } = first;
  if (!hasFailed(run)) {
    const hang = baseline && (await whyHanging(baseline, check, run));
    return hang
      ? { check, run: { status: 'failed', output: `${run.output}\n${hang}`.trim() }, origin: 'new' }
      : first;
  }
  // Some tests alone fall short of a coverage threshold. The whole suite follows, and decides.
  if (
    check.narrowing &&
    run.tests?.length &&
    failuresIn(run.tests).length === 0 &&
    /coverage/i.test(run.output)
  )
    return { check, run: { ...run, status: 'passed' } };

  const compare = async (failure: CheckRun, isReused: boolean): Promise<Partial<Comparison>> =>
    baseline && hasFailed(failure) ? compareWithOldCode(baseline, check, failure, isReused) : {};
  const outcome = { ...first, ...(await compare(run, reused)) };
  if (outcome.origin === 'existing' || check.kind !== 'test') return outcome;
  if (reused) {
    // The model's run left no report, so its failures are known only by their lines.
    const names = [...new Set(failedTestLines(run.output))];
    const again = names.length > 0 ? await runCheck(site, check, { purpose: 'again' }) : undefined;
    return again?.status === 'passed'
      ? { check, run: again, flaky: names.map((name) => ({ name })) }
      : outcome;
  }
  const old = new Set(outcome.oldFailures);
  const retried = await retryFailures(
    site,
    check,
    failuresIn(run.tests).filter((test) => !old.has(test)),
    run.stalled ?? false,
  );
  return retried ? { check, ...retried, ...(await compare(retried.run, false)) } : outcome;
}

function checksOf({ directory, build, typecheck, test }: PackageCommands): PlannedCheck[] {
  return [build, typecheck, test].flatMap((command) =>
    command ? { kind: command === test ? 'test' : 'build', command, directory } : [],
  );
}
