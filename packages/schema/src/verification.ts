import { z } from 'zod';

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
  /** All of the above as text, for a person or a model. */
  summary: z.string(),
});

/** The outcome of a project's own checks. */
export type Verification = z.infer<typeof verificationSchema>;

interface TurnEnding {
  status: string;
  files: readonly unknown[];
  verification?: Verification;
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

/** How a turn ended, for a person. It is a plain "Done" only when nothing speaks against that. */
export function describeEnding(turn: TurnEnding): string {
  const { status, verification } = turn;
  const untested = whyUntested(turn);
  const stillFails = status === 'done' && verification?.status === 'failed';
  if (untested)
    return `Done, not tested: ${untested}${stillFails ? ', and checks fail as they did before' : ''}`;
  if (stillFails) return 'Done, but checks fail as they did before';
  return status.charAt(0).toUpperCase() + status.slice(1);
}
