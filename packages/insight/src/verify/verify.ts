import { readMany } from '@kerf/sandbox/files';
import type { Finding, Verification } from '@kerf/schema';
import { findCommands } from '../commands/find-commands.ts';
import { once } from '../memoize.ts';
import type { PlannedCheck, ProjectOptions, VerifyOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';
import { changeOf, type VerifiedChange } from './change.ts';
import { withoutPlan } from './check.ts';
import type { FailureOrigin } from './compare-failures.ts';
import { openTestEvidence } from './evidence/test-evidence.ts';
import { openOldCode } from './old-code.ts';
import { type Plan, planChecks } from './plan-checks.ts';
import { type CheckSite, NO_TESTS } from './run-check.ts';
import { runChecks } from './run-checks.ts';
import { standingFaults } from './standing-faults.ts';
import { summaryOf, whyNotTested } from './summary.ts';
import { asText } from './text-before.ts';

const KINDS = { quick: ['build'], full: ['build', 'test'], test: ['test'] } as const;
const DEFAULT_TIMEOUT_MS = 5 * 60_000;
const MAX_FINDINGS = 100;
/** A change that breaks more files than this is quicker to redo than to fix. */
const MAX_FILES_TO_ADJUST = 5;

/** The commands that `verify` would run. */
export async function plannedChecks(
  view: View,
  settings: ProjectOptions,
  options: VerifyOptions,
): Promise<PlannedCheck[]> {
  return (await plan(view, settings, options)).planned.map(withoutPlan);
}

async function plan(
  view: View,
  { commands }: ProjectOptions,
  { mode = 'full', files: named, readBefore }: VerifyOptions,
): Promise<Plan> {
  const [files, change] = await Promise.all([
    view.files(),
    changeOf(view, named, readBefore && asText(readBefore)),
  ]);
  const packages = await findCommands(files, commands);
  const planned = await planChecks(files, packages, KINDS[mode], change);
  return { planned, change, packages };
}

export async function verify(
  view: View,
  settings: ProjectOptions,
  options: VerifyOptions,
): Promise<Verification> {
  const { workspace } = view.memory;
  const { files, authorize, onCommand, onFailure, skip, signal } = options;
  const mode = options.mode === 'quick' ? 'quick' : 'full';
  const copyBefore = once(async () => options.copyBefore?.());
  const faults = await standingFaults(view, files ?? [], options.reported ?? [], copyBefore);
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

  const [toRun, tree] = await Promise.all([plan(view, settings, options), view.tree()]);
  const totalMs = settings.verifyTimeoutMs ?? DEFAULT_TIMEOUT_MS;
  const budget = { totalMs, leftMs: totalMs };
  const { root } = workspace;
  const site: CheckSite = {
    workspace,
    root,
    hasFile: tree.has,
    budget,
    authorize,
    onCommand,
    onFailure,
    skip,
    signal,
  };
  const oldCode = openOldCode(site, tree, toRun, copyBefore);
  async function readFromCopy(path: string): Promise<Uint8Array | undefined> {
    const copy = await copyBefore();
    return copy ? (await readMany(workspace, [`${copy}/${path}`]))[0] : undefined;
  }
  const textBefore = asText(options.readBefore ?? readFromCopy);
  const canCompare = files && (options.readBefore ?? options.copyBefore);
  const evidence = canCompare ? await openTestEvidence(view, toRun, oldCode, textBefore) : undefined;

  if (toRun.planned.length === 0) {
    const hasTests = mode === 'quick' && toRun.packages.some(({ test }) => test);
    const summary = `No checks found.${hasTests ? ' There is no build command; a full check runs the tests.' : ''}`;
    const lists = await evidence?.conclude([]);
    return {
      mode,
      status: 'no-checks',
      checks: [],
      findings: [],
      untested: whyNotTested(mode, []),
      ...lists,
      summary,
    };
  }

  const { checks, findings, origin, flakyTests, suites } = await runChecks(site, toRun, {
    tree,
    oldCode,
    commandsRun: options.commandsRun ?? [],
    needsReport: (check) => evidence?.needsReport(check) ?? false,
  });
  const untested = whyNotTested(mode, checks);
  return report({
    mode,
    status: statusOf(checks),
    ...(origin && { origin }),
    checks,
    findings: await marked(findings, toRun.change, origin),
    ...(untested && { untested }),
    ...(await evidence?.conclude(suites)),
    ...(flakyTests.length > 0 && { flakyTests }),
  });
}

function report({ findings, ...rest }: Omit<Verification, 'summary' | 'suggestion'>): Verification {
  const suggestion = suggestionFor(rest.origin, findings);
  const result = { ...rest, findings: findings.slice(0, MAX_FINDINGS), ...(suggestion && { suggestion }) };
  return { ...result, summary: summaryOf(result, findings.length) };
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
