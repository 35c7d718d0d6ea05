import { randomUUID } from 'node:crypto';
import { type Budget, checkTask } from '@kerf/backend-contract';
import { deliverySchema, KerfError, ValidationError } from '@kerf/schema';
import { parseInput } from '@kerf/schema/parse';
import { z } from 'zod';
import { diffOfTurns } from '../changes/turn-record.ts';
import { finishRestore, redoTurn, undoTurn } from '../changes/undo.ts';
import type { EventLog } from '../log/event-log.ts';
import { MAX_ATTACHMENTS } from '../turn/attach-files.ts';
import { returnInputs } from '../turn/inputs.ts';
import { failTurn, runTurn } from '../turn/run-turn.ts';
import { isChecking, skipChecks } from '../turn/verify-work.ts';
import { createActivity } from './activity.ts';
import type { Session, SessionsOptions, UndoResult } from './contract.ts';
import { recover } from './recover.ts';
import { type CreateChildLog, sessionResources } from './resources.ts';
import { openApprovals } from './session-guard.ts';

export const detailsSchema = z.object({
  title: z.string().max(1000).optional(),
  agent: z.string().min(1).optional(),
  model: z.string().min(1).max(1000).optional(),
});

const pathsSchema = z.array(z.string().min(1));
const attachSchema = pathsSchema.max(MAX_ATTACHMENTS);
const undoOptionsSchema = z.object({
  force: z.union([z.boolean(), pathsSchema]).optional(),
  only: pathsSchema.min(1).optional(),
  keep: pathsSchema.optional(),
});

/** Builds the session for a log that this process has locked. */
export async function openSession(
  log: EventLog,
  options: SessionsOptions,
  createChildLog: CreateChildLog,
): Promise<Session> {
  const approvals = openApprovals(log);
  const resources = sessionResources(log, options, approvals, createChildLog);
  const activity = createActivity(startTurn);
  const budgets = new Map<string, Budget | undefined>();
  /** Input left by an earlier process waits until someone prompts again. */
  let prompted = false;
  let failure: unknown;
  let closing: Promise<void> | undefined;

  function startTurn(): void {
    if (prompted && !closing && !activity.busy && log.state.pendingInputs.length > 0)
      void activity.run((signal) => returningInput(signal, () => takeTurn(signal)).catch(halt));
  }

  /** The log can't be written, so no turn starts until someone prompts again. */
  function halt(error: unknown): void {
    failure = error;
    prompted = false;
  }

  async function takeTurn(signal: AbortSignal): Promise<void> {
    await recover(log, resources.place);
    if (log.state.restoring) await finishRestore(log, await resources.place());
    await resources.refresh();
    const kit = await resources.kit().catch((error: unknown) => failTurn(log, error));
    const inputID = log.state.pendingInputs[0]?.inputID ?? '';
    if (kit) await runTurn(log, kit, { signal, budget: budgets.get(inputID) });
    if (log.state.turns.at(-1)?.status === 'failed') returnInputs(log);
    if (log.state.pendingInputs.length === 0) budgets.clear();
  }

  /** Input that was waiting when `work` was interrupted is given back. What is sent after that still runs. */
  async function returningInput<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const waiting = new Set<string>();
    signal.addEventListener('abort', () => {
      for (const { inputID } of log.state.pendingInputs) waiting.add(inputID);
    });
    try {
      return await work();
    } finally {
      returnInputs(log, waiting);
    }
  }

  /**
   * An undo or a redo that a crash cut short is finished first. If that is what was asked for, nothing more is done.
   */
  function restore(redo: boolean, given: unknown = {}): Promise<UndoResult | undefined> {
    return activity.run(async () => {
      checkOpen();
      const choice = parseInput(redo ? 'redo' : 'undo', undoOptionsSchema, given);
      await recover(log, resources.place);
      const place = await resources.place();
      const { restoring } = log.state;
      const finished = await finishRestore(log, place);
      if (restoring && Boolean(restoring.redo) === redo) return finished;
      return (redo ? redoTurn : undoTurn)(log, place, choice);
    });
  }

  function checkOpen(): void {
    if (closing)
      throw new KerfError('session_closed', `Session ${log.state.info.id} is closed. Open it again.`);
  }

  function dispose(): Promise<void> {
    closing ??= activity.stop().then(resources.dispose).finally(log.stored.close);
    return closing;
  }

  await recover(log, resources.place).catch(async (error: unknown) => {
    await dispose();
    throw error;
  });

  return {
    id: log.state.info.id,
    get state() {
      return log.state;
    },
    subscribe: log.subscribe,
    async prompt(text, { delivery = 'steer', budget, attach = [] } = {}) {
      checkOpen();
      checkTask(text, budget);
      parseInput('delivery', deliverySchema, delivery);
      parseInput('attach', attachSchema, attach);
      if (!activity.busy) await resources.refresh();
      // Equipment made after the session has closed would never be freed.
      checkOpen();
      const { worker } = await resources.kit();
      if (attach.length > 0 && !worker.takesAttachments)
        throw new ValidationError('This backend takes no attachments. Name the file in the task instead.');
      checkOpen();
      const inputID = randomUUID();
      log.append({
        type: 'input.received',
        inputID,
        text: text.toWellFormed(),
        delivery,
        ...(attach.length > 0 && { attach: [...attach] }),
      });
      budgets.set(inputID, budget);
      [prompted, failure] = [true, undefined];
      startTurn();
      return { inputID };
    },
    async idle() {
      await activity.idle();
      if (failure) throw failure;
      return log.state.turns.at(-1);
    },
    interrupt: activity.stop,
    get checking() {
      return isChecking(log);
    },
    skipChecks: () => skipChecks(log),
    reply: approvals.reply,
    update(change) {
      checkOpen();
      log.append({ type: 'session.updated', ...parseInput('the session', detailsSchema, change) });
    },
    compact: () =>
      activity.run(async (signal) => {
        checkOpen();
        await recover(log, resources.place);
        await resources.refresh();
        const { worker } = await resources.kit();
        return returningInput(signal, async () => (await worker.compact?.(signal)) ?? false);
      }),
    undo: (choice) => restore(false, choice),
    redo: (choice) => restore(true, choice),
    async diff(turnID, diffOptions) {
      checkOpen();
      return diffOfTurns(log.state, { ...diffOptions, turnID }, { ...log.stored, place: resources.place });
    },
    offer: () => !closing && log.stored.offer?.() === true,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
