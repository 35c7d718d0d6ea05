import type { Finding, Verification } from '@kerf/schema';
import { findCommands } from '../commands/find-commands.ts';
import type { PackageCommands } from '../project/answers.ts';
import type { PlannedCheck, ProjectOptions, VerifyOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { baseline, type Origin } from './baseline.ts';
import { type Change, changeOf } from './change.ts';
import { neededBuilds, planChecks } from './plan-checks.ts';
import { readFindings } from './read-findings.ts';
import { runCheck, type Site } from './run-check.ts';
import { summaryOf } from './summary.ts';

const KINDS = { quick: ['build'], full: ['build', 'test'], test: ['test'] } as const;
const WORST_FIRST = ['new', 'unknown', 'existing'] as const;
const MAX_FINDINGS = 100;
const MAX_DETAIL_CHARS = 2000;
/** A change that breaks more files than this is quicker made again than mended. */
const MAX_FILES_TO_ADJUST = 5;

type Settings = ProjectOptions['commands'];

/** The commands that `verify` would run. */
export async function plannedChecks(
  view: View,
  settings: Settings,
  options: VerifyOptions,
): Promise<PlannedCheck[]> {
  return (await plan(view, settings, options)).planned;
}

async function plan(
  view: View,
  settings: Settings,
  { mode = 'quick', files: named }: VerifyOptions,
): Promise<{ planned: PlannedCheck[]; change: Change; packages: PackageCommands[] }> {
  const [files, change] = await Promise.all([view.files(), changeOf(view, named)]);
  const packages = await findCommands(files, settings);
  const planned = await planChecks(files, packages, KINDS[mode], change);
  return { planned, change, packages };
}

export async function verify(view: View, settings: Settings, options: VerifyOptions): Promise<Verification> {
  const { workspace } = view.memory;
  const { authorize, signal, copyBefore } = options;
  const mode = (options.mode ?? 'quick') === 'quick' ? 'quick' : 'full';
  const { planned, change, packages } = await plan(view, settings, options);
  if (planned.length === 0) {
    const hasTests = packages.some(({ test }) => test);
    const more =
      mode === 'quick' && hasTests ? ' There is no build command; a full check runs the tests.' : '';
    return { mode, status: 'no-checks', checks: [], findings: [], summary: `No checks found.${more}` };
  }

  const tree = await view.tree();
  const site: Site = { workspace, root: workspace.root, authorize, signal };
  const originOf = baseline({ site, tree, changed: change.files, copyBefore });
  const checks: Verification['checks'] = [];
  const found = new Map<string, Finding>();
  const origins: Origin[] = [];
  for (const [index, check] of planned.entries()) {
    // An old failure must not hide a new one, so only another kind ends the run.
    if (!change.wholeProject && origins.some((origin) => origin !== 'existing')) {
      checks.push({ ...check, status: 'not-run', detail: 'An earlier check failed.' });
      continue;
    }
    options.onCommand?.(check);
    const run = await runCheck(site, check);
    if (run.status !== 'failed') {
      checks.push({ ...check, ...run });
      continue;
    }
    checks.push({ ...check, status: 'failed', detail: run.output.slice(-MAX_DETAIL_CHARS) });
    for (const finding of readFindings(run.output, tree, site.root, check.directory)) {
      found.set(JSON.stringify(finding), finding);
    }
    if (change.files.length === 0) continue;
    const earlier = [...(await neededBuilds(packages, check.directory, change)), ...planned.slice(0, index)];
    origins.push(await originOf(check, run.output, earlier));
  }

  const findings = await marked([...found.values()], change);
  const origin = WORST_FIRST.find((each) => origins.includes(each));
  const suggestion = suggestionFor(origin, findings);
  const result: Omit<Verification, 'summary'> = {
    mode,
    status: statusOf(checks),
    ...(origin && { origin }),
    checks,
    findings: findings.slice(0, MAX_FINDINGS),
    ...(suggestion && { suggestion }),
  };
  return { ...result, summary: summaryOf(result, findings.length) };
}

function statusOf(checks: Verification['checks']): Verification['status'] {
  if (checks.some(({ status }) => status === 'failed')) return 'failed';
  return checks.every(({ status }) => status === 'passed') ? 'passed' : 'not-run';
}

/** The related ones come first. */
async function marked(findings: Finding[], change: Change): Promise<Finding[]> {
  if (findings.length === 0 || change.files.length === 0) return findings;
  const reached = new Set(await change.reached());
  return findings
    .map((finding) => ({ ...finding, related: reached.has(finding.path) }))
    .sort((a, b) => Number(b.related) - Number(a.related));
}

function suggestionFor(origin: Origin | undefined, findings: Finding[]): Verification['suggestion'] {
  if (origin === undefined || origin === 'existing') return undefined;
  const broken = new Set(findings.filter(({ related }) => related).map(({ path }) => path)).size;
  if (broken === 0) return origin === 'new' ? 'roll-back' : undefined;
  return broken <= MAX_FILES_TO_ADJUST ? 'adjust' : 'roll-back';
}
