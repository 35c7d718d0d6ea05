import { type Outcome, untilAborted } from '@kerf/backend-contract/internal';
import type { Verifier } from '@kerf/sandbox';
import { ABORT_GRACE_MS, type RunningTurn, type Worker } from './turn.ts';
import type { TurnChanges } from './turn-changes.ts';

/** Has the worker work, and checks a claim to be done against the project's own checks. */
export async function verifiedWork(
  turn: RunningTurn,
  { worker, verify, changes }: { worker: Worker; verify: Verifier | undefined; changes: TurnChanges },
): Promise<Outcome> {
  const { log, workspace, authorize, signal } = turn;
  for (let attempts = 0; ; attempts++) {
    const outcome = await worker.work(turn);
    if (outcome.verification && !log.state.turns.at(-1)?.verification) {
      log.append({ type: 'verification.finished', verification: outcome.verification });
    }
    if (outcome.status !== 'done' || outcome.verification || !verify) return outcome;
    const files = (await changes.finish()).files.map(({ path }) => path);
    if (files.length === 0) return outcome;

    const checking = verify({ workspace, files, copyBefore: changes.copyBefore, authorize, signal });
    const verification = await untilAborted(checking, signal, ABORT_GRACE_MS);
    // Checks that were cut short say nothing about the change.
    signal.throwIfAborted();
    log.append({ type: 'verification.finished', verification });
    if (verification.status !== 'failed' || verification.origin === 'existing')
      return { ...outcome, verification };

    const failure = `The project's checks fail after this change.\n${verification.summary}`;
    const handBack = attempts < worker.selfHealAttempts;
    log.append({
      type: 'context.added',
      text: handBack ? `${failure}\nMend that, then answer again.` : failure,
    });
    if (!handBack) return { status: 'stuck', summary: `${outcome.summary}\n\n${failure}`, verification };
  }
}
