import type { Session, Sessions } from '@kerf/agent';
import type { Budget } from '@kerf/backend-contract';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import { verifyMode } from '../assembly/verification.ts';
import { attemptsSchema, MAX_ATTEMPTS, type Runtime } from '../options.ts';
import { sessionsIn } from '../sessions.ts';
import { patchOf } from '../workspaces/patches.ts';
import type { OpenedWorkspace } from '../workspaces/policy.ts';
import { type Attempt, type AttemptResult, failedTurn } from './attempt.ts';
import { faultOf, finalistsOf, linesChanged, nearestOf, winnerOf } from './choose.ts';
import { runOthersTests } from './others-tests.ts';

/** How many attempts are made, and by which models. */
export interface Entrants {
  /** By default `attempts` of `createKerf`, or else one for each of `models`. At most 16. */
  attempts?: number;
  /** Each is `provider/name`. The attempts take them in turn. */
  models?: readonly string[];
}

export const entrantsSchema = z.object({
  attempts: attemptsSchema.optional(),
  models: z.array(z.string().min(1)).max(MAX_ATTEMPTS).optional(),
});

/** The model of each attempt. `undefined` is the one in the settings. */
export function modelsOf({ options }: Runtime, { attempts, models = [] }: Entrants): (string | undefined)[] {
  const length = attempts ?? options.attempts ?? Math.max(models.length, 1);
  if (length < models.length)
    throw new ConfigError(`${models.length} models need at least ${models.length} attempts, not ${length}.`);
  if (models.length > 0 && typeof options.model === 'object')
    throw new ConfigError(
      'The model object given to createKerf does all the work, so no others can be named.',
    );
  return Array.from({ length }, (_, index) => models[index % models.length]);
}

export interface RacePlan {
  task: string;
  models: readonly (string | undefined)[];
  /** `maxCostUsd` is for all the attempts together, and the other limits are for each. */
  budget?: Budget;
  attach?: readonly string[];
  openCopy(): Promise<OpenedWorkspace>;
  openSession(inCopy: Sessions, model: string | undefined): Promise<Session>;
  onAttempt?(session: Session, number: number): void;
}

/** Attempts that have ended. Disposing of it removes their copies. */
export interface Race extends AsyncDisposable {
  attempts: Attempt[];
  /** `undefined` when none passed. */
  winner?: Attempt;
  /** The winner, or else the one that came nearest. */
  best: Attempt;
}

type Entrant = Pick<Attempt, 'number' | 'session' | 'copy'> & { earlierTurns: number };

/** Runs the task once for each model, all at once, and lets the checks choose. */
export async function race(runtime: Runtime, plan: RacePlan): Promise<Race> {
  const { signal } = runtime.options;
  const copies: OpenedWorkspace[] = [];
  const entrants: Entrant[] = [];
  async function dispose(): Promise<void> {
    // A copy tries its removal again, and warns if that fails too.
    await Promise.allSettled(entrants.map(({ session }) => session.dispose()));
    await Promise.all(copies.map((copy) => copy[Symbol.asyncDispose]()));
  }

  try {
    // Nothing is spent on a model until every copy is ready.
    const opened = await Promise.allSettled(plan.models.map(async () => copies.push(await plan.openCopy())));
    for (const each of opened) if (each.status === 'rejected') throw each.reason;
    for (const [index, copy] of copies.entries()) {
      const session = await plan.openSession(sessionsIn(runtime, copy), plan.models[index]);
      entrants.push({ number: index + 1, session, copy, earlierTurns: session.state.turns.length });
      plan.onAttempt?.(session, index + 1);
    }
    signal?.throwIfAborted();

    const attempts = await Promise.all(entrants.map((entrant) => run(entrant, entrants, plan, signal)));
    if (verifyMode(runtime) === 'full' && !signal?.aborted)
      await runOthersTests(runtime, finalistsOf(attempts), attempts);
    const winner = signal?.aborted ? undefined : winnerOf(attempts);
    return { attempts, winner, best: winner ?? nearestOf(attempts), [Symbol.asyncDispose]: dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}

/** It never throws, so that one attempt's breakdown loses none of the others' work. */
async function run(
  entrant: Entrant,
  all: readonly Entrant[],
  { task, budget, attach }: RacePlan,
  signal?: AbortSignal,
): Promise<Attempt> {
  const { session, copy } = entrant;
  const began = Date.now();
  const interrupt = (): void => void session.interrupt();
  const otherCostUsd = (): number =>
    all.reduce(
      (sum, other) =>
        sum + (other === entrant ? 0 : (other.session.state.turns[other.earlierTurns]?.usage.costUsd ?? 0)),
      0,
    );
  let turn: Attempt['turn'] | undefined;
  let diff = '';
  let startError: unknown;
  signal?.addEventListener('abort', interrupt);
  try {
    await session.prompt(task, { attach, budget: { ...budget, otherCostUsd } });
    if (signal?.aborted) interrupt();
    const ended = await session.idle();
    if (!ended) throw new Error('The session ran no turn.');
    turn = ended;
    const patch = await patchOf(session, ended);
    if (patch.problem) throw new Error(`The task ended as ${ended.status}, but ${patch.problem}.`);
    diff = patch.diff;
    // This throws if the workspace is gone, even if the model reported success.
    await copy.workspace.stat('.');
  } catch (error) {
    if (!turn) startError = error;
    turn = failedTurn(messageOf(error), turn);
  }
  signal?.removeEventListener('abort', interrupt);
  return { ...entrant, turn, diff, error: startError, durationMs: Date.now() - began };
}

/** What is reported of an attempt. */
export function resultOf(attempt: Attempt, { attempts, winner }: Race): AttemptResult {
  const { number, session, turn, diff, durationMs, othersTests } = attempt;
  const { status, summary, verification, files, steps, usage } = turn;
  const { model, modelID } = session.state.info;
  return {
    number,
    sessionID: session.id,
    model: model ?? modelID,
    status,
    summary,
    fault: faultOf(attempt, attempts),
    chosen: attempt === winner,
    verification,
    othersTests,
    files,
    linesChanged: linesChanged(diff),
    steps,
    usage,
    durationMs,
  };
}
