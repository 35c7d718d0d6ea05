import type { TaskOutcome } from '@kerf/backend-contract';
import type { ChangeToVerify, Verifier } from '@kerf/sandbox';
import { describeCheck, describeEvidence, type Verification } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import type { EventLog } from '../log/event-log.ts';
import { gatherEvidence } from './gather-evidence.ts';
import { workUntilStopped } from './hooks.ts';
import { ABORT_GRACE_MS, authorizeAndRecord, type RunningTurn, type Worker } from './turn.ts';

const MAX_DROPPED_LINES = 30;
const NOTHING_RAN = { mode: 'full' as const, checks: [], findings: [] };
const SKIPPED: Verification = {
  ...NOTHING_RAN,
  status: 'not-run',
  untested: 'the checks were skipped',
  summary: 'The checks were skipped.',
};
const TAKEN_BACK: Verification = {
  ...NOTHING_RAN,
  status: 'no-checks',
  summary: 'The change was taken back, so there is nothing to check.',
};

/** The controller that skips the checks, for each session whose checks are running. */
const skips = new WeakMap<EventLog, AbortController>();

export function isChecking(log: EventLog): boolean {
  return skips.get(log)?.signal.aborted === false;
}

/** False when no checks are running. */
export function skipChecks(log: EventLog): boolean {
  if (!isChecking(log)) return false;
  skips.get(log)?.abort();
  return true;
}

/**
 * Runs the worker, and verifies its result with the project's own checks. A new failure goes back to it, and so do
 * dropped tests, once.
 */
export async function verifiedWork(
  turn: RunningTurn,
  { worker, verify }: { worker: Worker; verify?: Verifier },
): Promise<TaskOutcome> {
  const { log, changes } = turn;
  using evidence = gatherEvidence(turn);
  let last: { verification: Verification; writeCount: number } | undefined;
  let [attempts, hasAskedAboutTests] = [0, false];
  for (;;) {
    const outcome = await workUntilStopped(
      { ...turn, authorize: evidence.authorize, observe: evidence.observe },
      worker,
    );
    if (outcome.verification && !log.state.turns.at(-1)?.verification) {
      log.append({ type: 'verification.finished', verification: outcome.verification });
    }
    if (outcome.status !== 'done' || outcome.verification || !verify) return outcome;
    // A worker that was shown the result and changed nothing would do the same again.
    if (last?.writeCount === evidence.writeCount) return concluded(outcome, last.verification);
    const files = (await changes.finish()).files.map(({ path }) => path);
    if (files.length === 0) {
      if (last) log.append({ type: 'verification.finished', verification: TAKEN_BACK });
      return outcome;
    }

    const { copyBefore, readBefore } = changes;
    const change = { files, copyBefore, readBefore, ...evidence.forVerifier() };
    const { verification, skipped } = await runChecks(turn, verify, change);
    log.append({ type: 'verification.finished', verification });
    const isBroken = hasNewFailure(verification);
    const mayHandBack = !skipped && (isBroken ? attempts++ : 0) < worker.selfHealAttempts;
    const question = mayHandBack && !hasAskedAboutTests && droppedTestsText(verification);
    const failure =
      isBroken && `${failureText(verification)}${mayHandBack ? '\nMend that, then answer again.' : ''}`;
    const text = [failure, question].filter(Boolean).join('\n\n');
    if (text) log.append({ type: 'context.added', text });
    if (!text || !mayHandBack) return concluded(outcome, verification);
    hasAskedAboutTests ||= Boolean(question);
    last = { verification, writeCount: evidence.writeCount };
  }
}

export async function runChecks(
  turn: Pick<RunningTurn, 'log' | 'workspace' | 'signal' | 'changes' | 'authorize'>,
  verify: Verifier,
  change: Omit<ChangeToVerify, 'workspace'>,
): Promise<{ verification: Verification; skipped: boolean }> {
  const { log, workspace, signal, changes } = turn;
  const authorize = authorizeAndRecord(turn);
  const skipping = new AbortController();
  const { signal: skip } = skipping;
  const ended = AbortSignal.any([signal, skip]);
  const tell = (text: string): void => void log.append({ type: 'notice', level: 'info', text });
  skips.set(log, skipping);
  try {
    const checking = verify({
      ...change,
      workspace,
      signal,
      skip,
      authorize: (call) => authorize({ ...call, signal: ended }),
      onCommand: (check) => tell(`Running ${describeCheck(check)}`),
      onFailure: (check) => tell(`Failed: ${describeCheck(check)}`),
    });
    const verification = await untilAborted(checking, ended, ABORT_GRACE_MS);
    // Checks that were interrupted say nothing about the change.
    signal.throwIfAborted();
    return { verification, skipped: skip.aborted };
  } catch (error) {
    if (signal.aborted || !skip.aborted) throw error;
    return { verification: SKIPPED, skipped: true };
  } finally {
    skips.delete(log);
    await changes.endCall();
  }
}

function failureText({ summary }: Verification): string {
  return `The project's checks fail after this change.\n${summary}`;
}

function droppedTestsText({ testsDropped = [], ...rest }: Verification): string | undefined {
  if (testsDropped.length === 0) return undefined;
  const lines = describeEvidence({ ...rest, testsDropped, newTests: [], flakyTests: [] }, MAX_DROPPED_LINES);
  return [
    'This change drops tests that ran before it.',
    ...lines.map(({ text }) => `  ${text}`),
    'Restore them, unless the task calls for dropping them. Then give your whole answer again, with the reason for any that stay dropped.',
  ].join('\n');
}

function hasNewFailure({ status, origin }: Verification): boolean {
  return status === 'failed' && origin !== 'existing';
}

/** Dropped tests don't make a turn stuck, as the person may have asked for that. */
function concluded(outcome: TaskOutcome, verification: Verification): TaskOutcome {
  if (!hasNewFailure(verification)) return { ...outcome, verification };
  return { status: 'stuck', summary: `${outcome.summary}\n\n${failureText(verification)}`, verification };
}
