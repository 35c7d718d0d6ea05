import type { Finding, Verification } from '@kerf/schema';
import { findCommands } from '../commands/find-commands.ts';
import { once } from '../memoize.ts';
import type { PackageCommands } from '../project/answers.ts';
import type { PlannedCheck, ProjectOptions, VerifyOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { baseline } from './baseline.ts';
import { type FailureOrigin, namesFailedTest } from './compare-failures.ts';
import { type Check, changeOf, neededBuilds, planChecks, type VerifiedChange } from './plan-checks.ts';
import { readFindings } from './read-findings.ts';
import { alreadyRun, type CheckSite, NO_TESTS, runCheck, whyStopped } from './run-check.ts';
import { standingFaults } from './standing-faults.ts';
import { summaryOf, whyNotTested } from './summary.ts';

const KINDS = { quick: ['build'], full: ['build', 'test'], test: ['test'] } as const;
const WORST_FIRST = ['new', 'unknown', 'existing'] as const;
const DEFAULT_TIMEOUT_MS = 5 * 60_000;
const MAX_FINDINGS = 100;
const MAX_DETAIL_CHARS = 2000;
/** A change that breaks more files than this is quicker to redo than to fix. */
const MAX_FILES_TO_ADJUST = 5;

interface Plan {
  planned: Check[];
  change: VerifiedChange;
  packages: PackageCommands[];
}

type Results = Pick<Verification, 'checks' | 'findings' | 'origin'>;

/** The commands that `verify` would run. */
export async function plannedChecks(
  view: View,
  settings: ProjectOptions,
  options: VerifyOptions,
): Promise<PlannedCheck[]> {
  return (await plan(view, settings, options)).planned.map(({ narrowing: _, ...check }) => check);
}

async function plan(
  view: View,
  { commands }: ProjectOptions,
  { mode = 'full', files: named }: VerifyOptions,
): Promise<Plan> {
  const [files, change] = await Promise.all([view.files(), changeOf(view, named)]);
  const packages = await findCommands(files, commands);
  const planned = await planChecks(files, packages, KINDS[mode], change);
  return { planned, change, packages };
}

export async function verify(
  view: View,
  settings: ProjectOptions,
  options: VerifyOptions,
): Promise<Verification> {
  const mode = options.mode === 'quick' ? 'quick' : 'full';
  const copyBefore = once(async () => options.copyBefore?.());
  const faults = await standingFaults(view, options.files ?? [], options.reported ?? [], copyBefore);
  if (faults.length > 0) {
    return report({
      mode,
      status: 'failed',
      origin: 'new',
      checks: [],
      findings: faults,
      untested: 'the change leaves errors',
    });
  }

  const toRun = await plan(view, settings, options);
  if (toRun.planned.length === 0) {
    const hasTests = mode === 'quick' && toRun.packages.some(({ test }) => test);
    const summary = `No checks found.${hasTests ? ' There is no build command; a full check runs the tests.' : ''}`;
    return { mode, status: 'no-checks', checks: [], findings: [], untested: whyNotTested(mode, []), summary };
  }

  const totalMs = settings.verifyTimeoutMs ?? DEFAULT_TIMEOUT_MS;
  const { checks, findings, origin } = await runChecks(view, toRun, { ...options, copyBefore, totalMs });
  const untested = whyNotTested(mode, checks);
  return report({
    mode,
    status: statusOf(checks),
    ...(origin && { origin }),
    checks,
    findings: await marked(findings, toRun.change, origin),
    ...(untested && { untested }),
  });
}

function report({ findings, ...rest }: Omit<Verification, 'summary' | 'suggestion'>): Verification {
  const suggestion = suggestionFor(rest.origin, findings);
  const result = { ...rest, findings: findings.slice(0, MAX_FINDINGS), ...(suggestion && { suggestion }) };
  return { ...result, summary: summaryOf(result, findings.length) };
}

async function runChecks(
  view: View,
  { planned, change, packages }: Plan,
  options: VerifyOptions & Required<Pick<VerifyOptions, 'copyBefore'>> & { totalMs: number },
): Promise<Results> {
  const { workspace } = view.memory;
  const { authorize, skip, signal, copyBefore, totalMs, commandsRun = [] } = options;
  const tree = await view.tree();
  const site: CheckSite = {
    workspace,
    root: workspace.root,
    budget: { totalMs, leftMs: totalMs },
    authorize,
    skip,
    signal,
  };
  const compareWithOldCode = baseline({ site, tree, changed: change.files, copyBefore });
  const resultOf = alreadyRun(commandsRun, [...planned, ...packages.flatMap(checksOf)], site.root);
  const isCovered = ({ narrowing, directory }: Check): boolean =>
    narrowing !== undefined &&
    planned.some(
      (whole) =>
        whole.kind === 'test' && whole.directory === directory && !whole.narrowing && resultOf(whole),
    );

  const checks: Verification['checks'] = [];
  const found = new Map<string, Finding>();
  const origins: FailureOrigin[] = [];
  for (const [index, each] of planned.entries()) {
    if (isCovered(each)) continue;
    const { narrowing: _, ...check } = each;
    // An old failure must not hide a new one, so only another kind ends the run.
    if (!change.wholeProject && origins.some((origin) => origin !== 'existing')) {
      checks.push({ ...check, status: 'not-run', detail: 'An earlier check failed.' });
      continue;
    }
    const known = resultOf(check);
    if (!known && !whyStopped(site)) options.onCommand?.(check);
    const { output, ...run } = { output: undefined, ...(known ?? (await runCheck(site, check))) };
    const reused = known && { reused: true };
    // A test that failed before its run was cut short has failed all the same.
    if (output === undefined || (run.status !== 'failed' && !namesFailedTest(output))) {
      checks.push({ ...check, ...run, ...reused });
      continue;
    }
    const detail = output.length > MAX_DETAIL_CHARS ? `…${output.slice(-MAX_DETAIL_CHARS)}` : output;
    checks.push({ ...check, status: 'failed', detail, ...reused });
    if (run.status !== 'failed') checks.push({ ...check, ...run });
    const keyOf = ({ path, line, message }: Finding): string => `${path}:${line} ${message}`;
    for (const finding of readFindings(output, tree, site.root, check.directory))
      found.set(keyOf(finding), finding);
    if (change.files.length === 0) continue;

    const earlier = [...(await neededBuilds(packages, check.directory, change)), ...planned.slice(0, index)];
    const { origin, existing = [] } = await compareWithOldCode(each, output, earlier);
    origins.push(origin);
    for (const finding of existing) found.set(keyOf(finding), { ...finding, existing: true });
  }
  return {
    checks,
    findings: [...found.values()],
    origin: WORST_FIRST.find((each) => origins.includes(each)),
  };
}

function checksOf({ directory, build, typecheck, test }: PackageCommands): PlannedCheck[] {
  return [build, typecheck, test].flatMap((command) =>
    command ? { kind: command === test ? 'test' : 'build', command, directory } : [],
  );
}

function statusOf(checks: Verification['checks']): Verification['status'] {
  if (checks.some(({ status }) => status === 'failed')) return 'failed';
  const due = checks.filter(({ detail }) => detail !== NO_TESTS);
  return due.length > 0 && due.every(({ status }) => status === 'passed') ? 'passed' : 'not-run';
}

/** Sorts new findings first. What is known to have come with the change is related to it, whatever the imports say. */
async function marked(
  findings: Finding[],
  change: VerifiedChange,
  origin?: FailureOrigin,
): Promise<Finding[]> {
  if (findings.length === 0 || change.files.length === 0) return findings;
  const reached = new Set(await change.reached());
  return findings
    .map((finding) => ({
      ...finding,
      related: reached.has(finding.path) || (origin === 'new' && !finding.existing),
    }))
    .sort(
      (a, b) =>
        Number(a.existing ?? false) - Number(b.existing ?? false) || Number(b.related) - Number(a.related),
    );
}

function suggestionFor(origin: FailureOrigin | undefined, findings: Finding[]): Verification['suggestion'] {
  if (origin === undefined || origin === 'existing') return undefined;
  const broken = new Set(
    findings.filter(({ related, existing }) => related && !existing).map(({ path }) => path),
  ).size;
  if (broken === 0) return origin === 'new' ? 'roll-back' : undefined;
  return broken <= MAX_FILES_TO_ADJUST ? 'adjust' : 'roll-back';
}
