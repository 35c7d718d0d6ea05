import { randomUUID } from 'node:crypto';
import { type Budget, BudgetSpent, deadline, type TaskOutcome } from '@kerf/backend-contract';
import type { Verifier, Workspace } from '@kerf/sandbox';
import type { Authorize, PermissionAnswer, PermissionRequest } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { cutText, messageOf } from '@kerf/schema/text';
import type { TurnChanges } from '../changes/turn-changes.ts';
import type { EventLog } from '../log/event-log.ts';
import { isStorageFailure } from '../log/store.ts';
import { hasHook, runHooks } from './hooks.ts';
import { consumeOldest, returnInputs, takeInputs } from './inputs.ts';
import { proposePlan } from './plan.ts';
import { savingBuffers } from './saving-buffers.ts';
import { type RunningTurn, settleCalls, type Worker } from './turn.ts';
import { verifiedWork } from './verify-work.ts';

/** All that a turn needs, and that lasts from one turn to the next. */
export interface TurnKit extends Partial<Pick<RunningTurn, 'hooks' | 'expandInput'>> {
  workspace: Workspace;
  hostWorkspace?: Workspace;
  dataDirectory?: string;
  recordChanges(turnID: string): TurnChanges;
  worker: Worker;
  authorize: Authorize;
  /** Puts a hook's question to the person. */
  ask?(request: PermissionRequest, signal: AbortSignal): Promise<PermissionAnswer>;
  verify?: Verifier;
  /** A changed file that this refuses is reported. */
  inScope?: (path: string) => boolean;
  /** See `AgentDefinition.plansFor`. */
  plansFor?: string;
}

export type TurnEnd = Omit<TaskOutcome, 'status'> & {
  status: TaskOutcome['status'] | 'failed' | 'interrupted';
};

/** Runs one turn on the oldest pending input. It rejects only when the log can't be written. */
export async function runTurn(
  log: EventLog,
  kit: TurnKit,
  { budget = {}, signal: interrupt }: { budget?: Budget; signal?: AbortSignal },
): Promise<TurnEnd & { diff: string; note?: string }> {
  const turnID = randomUUID();
  log.append({ type: 'turn.started', turnID });
  const { signal, clear } = deadline(budget, interrupt);
  const changes = savingBuffers(log, kit.recordChanges(turnID), kit, signal);

  const authorize: Authorize = async (call) => {
    signal.throwIfAborted();
    return await untilAborted(kit.authorize({ signal, ...call }), signal);
  };
  const { workspace, hostWorkspace, hooks = [], expandInput } = kit;
  const ask: RunningTurn['ask'] = async (request) =>
    (await kit.ask?.(request, signal)) ?? { reply: 'reject' };
  const turn: RunningTurn = {
    log,
    workspace,
    hostWorkspace,
    signal,
    authorize,
    ask,
    changes,
    budget,
    hooks,
    expandInput,
  };

  let end: TurnEnd;
  let storageFailure: unknown;
  try {
    // The input comes last, where the model looks for it.
    await brief(turn, kit).catch((error: unknown) => {
      // A message that a hook has yet to see stays out of the history.
      if (hasHook(turn, 'userPromptSubmit')) returnInputs(log);
      else consumeOldest(log);
      throw error;
    });
    await takeInputs(turn, kit.worker, { oldest: true });
    end = await verifiedWork(turn, kit);
    if (kit.plansFor && end.status === 'done') await proposePlan(turn, end.summary, kit.plansFor);
  } catch (error) {
    if (isStorageFailure(error)) storageFailure = error;
    end = endAfter(signal.aborted ? signal.reason : error, signal.aborted);
  } finally {
    clear();
  }

  const { event, diff, note } = await changes.close();
  settleCalls(log);
  if (note) log.append({ type: 'notice', level: 'warn', text: note });
  const strayed = event.files.map(({ path }) => path).filter((path) => kit.inScope?.(path) === false);
  if (strayed.length > 0) {
    const text = `Commands changed files outside the scope: ${cutText(strayed.join(', '), 2000)}`;
    log.append({ type: 'notice', level: 'warn', text });
  }
  log.append({
    type: 'turn.finished',
    turnID,
    status: end.status,
    summary: end.summary,
    ...event,
  });
  if (storageFailure) throw storageFailure;
  return { ...end, diff, note };
}

/** The sessions whose `sessionStart` hooks this process has run. */
const started = new WeakSet<EventLog>();

async function brief(turn: RunningTurn, { worker }: TurnKit): Promise<void> {
  const { log } = turn;
  await worker.brief?.(turn);
  if (started.has(log)) return;
  started.add(log);
  const { context, refuse } = await runHooks(turn, 'sessionStart', {
    source: log.state.turns.length > 1 ? 'resume' : 'startup',
  });
  if (context) log.append({ type: 'context.added', text: context });
  if (refuse) log.append({ type: 'notice', level: 'warn', text: refuse });
}

/** Logs a turn that could not begin, so that its input has an answer. */
export function failTurn(log: EventLog, error: unknown): void {
  const turnID = randomUUID();
  log.append({ type: 'turn.started', turnID });
  consumeOldest(log);
  log.append({ type: 'turn.finished', turnID, status: 'failed', summary: messageOf(error), files: [] });
}

function endAfter(cause: unknown, aborted: boolean): TurnEnd {
  if (cause instanceof BudgetSpent) return { status: 'stuck', summary: cause.message };
  return aborted
    ? { status: 'interrupted', summary: 'Interrupted.' }
    : { status: 'failed', summary: messageOf(cause) };
}
