import { z } from 'zod';
import { counted } from './text.ts';

/** A problem at a place in the project. */
const findingSchema = z.object({
  path: z.string(),
  line: z.number().optional(),
  message: z.string(),
  /** Whether the place is in a changed file, or in one that depends on it. */
  related: z.boolean().optional(),
  /** The same fault was there before the change. */
  existing: z.boolean().optional(),
});

/** A problem at a place in the project. */
export type Finding = z.infer<typeof findingSchema>;

const checkSchema = z.object({
  kind: z.enum(['build', 'test']),
  command: z.string(),
  /** Relative to the root. */
  directory: z.string(),
  status: z.enum(['passed', 'failed', 'not-installed', 'not-run']),
  /** A failure's output, with `…` for a start that was cut, or why the command was not run and how to allow it. */
  detail: z.string().optional(),
  /** The model had run it since its last change, so that result was taken. */
  reused: z.boolean().optional(),
});

const droppedTestSchema = z.object({
  /** The file that held the test before the change. */
  file: z.string(),
  /** Absent when all the tests of the file are meant. */
  name: z.string().optional(),
  /** `excluded` is by another test's `only`, or by the runner's settings. */
  how: z.enum(['deleted', 'skipped', 'excluded', 'no-assertion']),
  /** What excludes it, such as `only` or `vitest.config.ts`. */
  by: z.string().optional(),
});

const newTestSchema = z.object({
  file: z.string(),
  /** Whether its tests fail on the code from before the change. `null` when they could not be run there. */
  failedBefore: z.boolean().nullable(),
  /** They failed only because something that they import was not there yet, which proves less. */
  missingImport: z.boolean().optional(),
  /** Absent when the file's tests did not run on the changed code. */
  passesNow: z.boolean().optional(),
});

/** What came of running a project's own checks. */
export const verificationSchema = z.object({
  mode: z.enum(['quick', 'full']),
  /** `no-checks` and `not-run` are neither a pass nor a failure. */
  status: z.enum(['passed', 'failed', 'no-checks', 'not-run']),
  /** For a failure: whether the change brought it. */
  origin: z.enum(['new', 'existing', 'unknown']).optional(),
  checks: z.array(checkSchema),
  findings: z.array(findingSchema),
  suggestion: z.enum(['roll-back', 'adjust']).optional(),
  /** Why the tests did not run, or not all of them, in words that follow "not tested:". */
  untested: z.string().optional(),
  /** The tests that ran before the change, and no longer run or no longer assert anything. */
  testsDropped: z.array(droppedTestSchema).optional(),
  /** The test files that the change added, or whose tests it changed. */
  newTests: z.array(newTestSchema).optional(),
  /** The tests that failed, and passed on a second try. They are not held against the change. */
  flakyTests: z.array(z.object({ file: z.string().optional(), name: z.string() })).optional(),
  /** The checks and their findings as text, for a person or a model. */
  summary: z.string(),
});

/** The outcome of a project's own checks. */
export type Verification = z.infer<typeof verificationSchema>;

interface TurnEnding {
  status: string;
  files: readonly unknown[];
  summary?: string;
  verification?: Verification;
}

const CHECK_ENDINGS = {
  passed: 'Checks passed',
  failed: 'Checks failed',
  'no-checks': 'No checks found',
  'not-run': 'Checks not run',
} as const;

/** Whether a turn only ran the checks, as `/verify` does. Its summary is then theirs, and need not be shown again. */
export function isCheckTurn({ summary, verification }: TurnEnding): boolean {
  return verification !== undefined && summary === verification.summary;
}

/** Why a turn that changed files is done though its tests did not run. `undefined` for any other turn. */
export function whyUntested({ status, files, verification }: TurnEnding): string | undefined {
  if (status !== 'done' || files.length === 0) return undefined;
  if (!verification) return 'the checks are turned off';
  const hasTested = verification.checks.some(
    (check) => check.kind === 'test' && (check.status === 'passed' || check.status === 'failed'),
  );
  return verification.untested ?? (hasTested ? undefined : 'no tests ran');
}

const MAX_NAMED = 3;
const MAX_LINES = 10;

/** How a turn ended, for a person. It is a plain "Done" only when nothing speaks against that. */
export function describeEnding(turn: TurnEnding): string {
  const { status, verification } = turn;
  if (verification && isCheckTurn(turn)) return CHECK_ENDINGS[verification.status];
  const ending = status.charAt(0).toUpperCase() + status.slice(1);
  if (status !== 'done') return ending;
  const untested = whyUntested(turn);
  const caveats = [
    verification?.status === 'failed' && 'checks fail as they did before',
    droppedSummary(verification?.testsDropped ?? []),
  ].filter(Boolean);
  if (untested) return [`Done, not tested: ${untested}`, ...caveats].join(', and ');
  return caveats.length > 0 ? `Done, but ${caveats.join(', and ')}` : ending;
}

type DroppedTest = z.infer<typeof droppedTestSchema>;

function droppedSummary(dropped: readonly DroppedTest[]): string | undefined {
  if (dropped.length === 0) return undefined;
  const names = dropped.slice(0, MAX_NAMED).map(testLabel);
  const more = dropped.length > MAX_NAMED ? ` and ${dropped.length - MAX_NAMED} more` : '';
  return `dropped ${names.join(', ')}${more}`;
}

function testLabel({ file, name }: { file?: string; name?: string }): string {
  if (name === undefined) return `the tests of ${file}`;
  return file === undefined ? `"${name}"` : `"${name}" in ${file}`;
}

/** A check's command, with its folder and the purpose of a further run. */
export function describeCheck(check: { command: string; directory: string; purpose?: string }): string {
  const { command, directory, purpose } = check;
  return `${command}${directory === '.' ? '' : ` in ${directory}`}${purpose ? ` ${purpose}` : ''}`;
}

/** One line of what the tests show about a change. */
export interface EvidenceLine {
  /** `proof` speaks for the change, `warning` against it, and `note` neither way. */
  tone: 'proof' | 'warning' | 'note';
  /** It holds names from the project's files, so show it as plain text. */
  text: string;
}

/** The dropped, new and flaky tests of a verification, worded for a person. Each list is cut at `max` lines. */
export function describeEvidence(
  verification: Verification | undefined,
  max: number = MAX_LINES,
): EvidenceLine[] {
  const { testsDropped = [], newTests = [], flakyTests = [] } = verification ?? {};
  const cut = (lines: EvidenceLine[], tone: EvidenceLine['tone'], noun: string): EvidenceLine[] =>
    lines.length > max
      ? [...lines.slice(0, max), { tone, text: `… and ${counted(lines.length - max, `more ${noun}`)}` }]
      : lines;
  const flaky = flakyTests.map(
    (test): EvidenceLine => ({ tone: 'note', text: `Flaky: ${testLabel(test)} passed on a second try` }),
  );
  return [
    ...cut(testsDropped.map(droppedLine), 'warning', 'dropped test'),
    ...cut(newTests.map(newTestLine), 'note', 'test file'),
    ...cut(flaky, 'note', 'flaky test'),
  ];
}

const HOW_DROPPED: Record<DroppedTest['how'], string> = {
  deleted: 'Deleted',
  skipped: 'Skipped',
  excluded: 'Shut out',
  'no-assertion': 'Left with no assertion',
};

function droppedLine(test: DroppedTest): EvidenceLine {
  const cause = test.by === undefined ? '' : ` by ${test.by}`;
  return { tone: 'warning', text: `${HOW_DROPPED[test.how]}${cause}: ${testLabel(test)}` };
}

function newTestLine({
  file,
  failedBefore,
  missingImport,
  passesNow,
}: z.infer<typeof newTestSchema>): EvidenceLine {
  if (passesNow === undefined) return { tone: 'note', text: `Not run: ${file}` };
  if (!passesNow) return { tone: 'warning', text: `Fails now: ${file}` };
  if (failedBefore === null) return { tone: 'note', text: `Passes now, not run on the old code: ${file}` };
  if (!failedBefore) return { tone: 'note', text: `Passes with or without the change: ${file}` };
  if (missingImport)
    return { tone: 'note', text: `Passes now, failed before only for a missing import: ${file}` };
  return { tone: 'proof', text: `Failed before, passes now: ${file}` };
}
