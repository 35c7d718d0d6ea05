import { randomUUID } from 'node:crypto';
import { type Budget, checkTask } from '@kerf/backend-contract';
import { ConfigError, deliverySchema, hasInput, KerfError, ValidationError } from '@kerf/schema';
import { parseInput, unlessThrown } from '@kerf/schema/parse';
import { z } from 'zod';
import { redo, rewind } from '../changes/rewind.ts';
import { diffOfTurns } from '../changes/turn-record.ts';
import { finishRestore, undoTurn } from '../changes/undo.ts';
import type { EventLog } from '../log/event-log.ts';
import { MAX_ATTACHMENTS, saveUploads } from '../turn/attach-files.ts';
import { runCheckTurn } from '../turn/check-turn.ts';
import { reserveInputs, returnInputs, withdrawInput } from '../turn/inputs.ts';
import { failTurn, runTurn } from '../turn/run-turn.ts';
import { isChecking, skipChecks } from '../turn/verify-work.ts';
import { createActivity } from './activity.ts';
import type { Equipment, Session, SessionClient, Sessions, SessionsOptions, UndoResult } from './contract.ts';
import { endJobs, killJob } from './jobs.ts';
import { recover } from './recover.ts';
import { type CreateChildLog, sessionResources } from './resources.ts';
import { openApprovals } from './session-guard.ts';

export const detailsSchema = z.object({
  title: z.string().max(1000).optional(),
  agent: z.string().min(1).optional(),
  model: z.string().min(1).max(1000).optional(),
  effort: z.string().max(100).optional(),
});

const pathsSchema = z.array(z.string().min(1));
const attachSchema = pathsSchema.max(MAX_ATTACHMENTS, `a message takes at most ${MAX_ATTACHMENTS} files`);
const uploadsSchema = z
  .array(z.object({ name: z.string().min(1).max(255), bytes: z.instanceof(Uint8Array) }))
  .max(MAX_ATTACHMENTS);
const inputIDSchema = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 letters, digits or dashes');
const commandSchema = z
  .string()
  .max(100_000)
  .refine((text) => text.trim() !== '' && !text.includes('\0'), 'is empty, or holds a NUL');
const undoOptionsSchema = z.object({
  force: z.union([z.boolean(), pathsSchema]).optional(),
  only: pathsSchema.min(1).optional(),
  keep: pathsSchema.optional(),
});

const rewindSchema = undoOptionsSchema
  .omit({ only: true })
  .extend({ messageID: z.string(), restore: z.enum(['conversation', 'files', 'both']).optional() });

/** What a session has of the store that it is in. */
export interface SessionHome {
  sessions: Sessions;
  createChildLog: CreateChildLog;
  client?: SessionClient;
}

/** Builds the session for a log that this process has locked. */
export async function openSession(
  log: EventLog,
  options: SessionsOptions,
  { sessions, ...home }: SessionHome,
): Promise<Session> {
  const approvals = openApprovals(log);
  const resources = sessionResources(log, options, approvals, home);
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
    reserveInputs(log, log.state.pendingInputs.slice(0, 1));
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
  function restore(isRedo: boolean, given: unknown = {}): Promise<UndoResult | undefined> {
    return activity.run(async () => {
      checkOpen();
      const choice = parseInput(isRedo ? 'redo' : 'undo', undoOptionsSchema, given);
      await recover(log, resources.place);
      const place = await resources.place();
      const { restoring } = log.state;
      const finished = await finishRestore(log, place);
      if (restoring && Boolean(restoring.redo) === isRedo) return finished;
      return (isRedo ? redo : undoTurn)(log, place, choice);
    });
  }

  async function equipment(): Promise<Equipment> {
    if (!activity.busy) await resources.refresh();
    checkOpen();
    return resources.equipment();
  }

  function checkOpen(): void {
    if (closing)
      throw new KerfError('session_closed', `Session ${log.state.info.id} is closed. Open it again.`);
  }

  function dispose(): Promise<void> {
    closing ??= activity
      .stop()
      .then(() => unlessThrown(() => endJobs(log, 'killed')))
      .then(resources.dispose)
      .finally(log.stored.close);
    return closing;
  }

  try {
    endJobs(log, 'lost');
    await recover(log, resources.place);
  } catch (error) {
    await dispose();
    throw error;
  }

  const session: Session = {
    id: log.state.info.id,
    get state() {
      return log.state;
    },
    subscribe: log.subscribe,
    async prompt(
      text,
      { delivery = 'steer', budget, attach = [], uploads = [], inputID = randomUUID() } = {},
    ) {
      checkOpen();
      checkTask(text, budget);
      parseInput('delivery', deliverySchema, delivery);
      parseInput('attach', attachSchema, attach);
      parseInput('uploads', uploadsSchema, uploads);
      parseInput('inputID', inputIDSchema, inputID);
      if (!activity.busy) await resources.refresh();
      // Equipment made after the session has closed would never be freed.
      checkOpen();
      const { worker } = await resources.kit();
      if (attach.length + uploads.length > 0 && !worker.takesAttachments)
        throw new ValidationError('This backend takes no attachments. Name the file in the task instead.');
      checkOpen();
      if (hasInput(log.state, inputID)) return { inputID };
      log.append({
        type: 'input.received',
        inputID,
        text: text.toWellFormed(),
        delivery,
        ...(attach.length > 0 && { attach: [...attach] }),
        ...(uploads.length > 0 && { uploads: saveUploads(log, uploads) }),
      });
      budgets.set(inputID, budget);
      [prompted, failure] = [true, undefined];
      startTurn();
      return { inputID };
    },
    withdraw(inputID) {
      checkOpen();
      return withdrawInput(log, inputID);
    },
    async command(line, { budget } = {}) {
      checkOpen();
      if (!line.trimStart().startsWith('/')) return undefined;
      const { runCommand } = await import('../commands/run-command.ts');
      const more = (await options.commands?.(log.state.info.directory)) ?? [];
      return runCommand(line, more, log, { session, sessions, budget, equipment });
    },
    shell: (command) =>
      activity.run(async (signal) => {
        checkOpen();
        parseInput('the command', commandSchema, command);
        const { runShell } = await import('./shell.ts');
        const { workspace } = await resources.place();
        // The equipment knows the secrets to redact. Where there is none to be had, no model has been set.
        await equipment().catch(() => {});
        return returningInput(signal, () => runShell(log, workspace, command.toWellFormed(), signal));
      }),
    killJob: (id) => killJob(log, id),
    async idle() {
      await activity.idle();
      if (failure) throw failure;
      return log.state.turns.at(-1);
    },
    interrupt: activity.stop,
    verify: () =>
      new Promise((begun, refuse) => {
        activity
          .run(async (signal) => {
            checkOpen();
            await recover(log, resources.place);
            await resources.refresh();
            const kit = await resources.kit();
            const { verify } = kit;
            if (!verify) throw new ConfigError('The checks are turned off. Start Kerf without --verify off.');
            begun();
            await returningInput(signal, () => runCheckTurn(log, kit, verify, signal)).catch(halt);
          })
          .catch(refuse);
      }),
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
    rewind: (given) =>
      activity.run(async () => {
        checkOpen();
        const choice = parseInput('rewind', rewindSchema, given);
        if (log.state.restoring) await finishRestore(log, await resources.place());
        return rewind(log, { place: resources.place, events: await sessions.events(session.id) }, choice);
      }),
    redo: (choice) => restore(true, choice),
    async diff(turnID, diffOptions) {
      checkOpen();
      return diffOfTurns(log.state, { ...diffOptions, turnID }, { ...log.stored, place: resources.place });
    },
    offer: () => !closing && log.stored.offer?.() === true,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
  return session;
}
