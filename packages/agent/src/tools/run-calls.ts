import { failedResult } from '@kerf/backend-contract';
import {
  type CallContext,
  describeCall,
  type ProposedCall,
  ToolDeniedError,
  type ToolResult,
  traitsOf,
  ValidationError,
} from '@kerf/schema';
import { lastValueOf, untilAborted } from '@kerf/schema/async';
import type { ModelMessage } from 'ai';
import { resultTokens } from '../context/estimate-tokens.ts';
import { isStorageFailure } from '../log/store.ts';
import { trackJob } from '../session/jobs.ts';
import { afterCall, beforeCall } from '../turn/hooks.ts';
import { ABORT_GRACE_MS, type RunningTurn } from '../turn/turn.ts';
import type { PlannedCall } from './read-calls.ts';
import { fitResult, partialOutput, resultOf } from './tool-result.ts';
import type { Toolbox } from './toolbox.ts';

const SMALLEST_RESULT_TOKENS = 400;

export interface StepOfCalls {
  turn: RunningTurn;
  toolbox: Toolbox;
  context: CallContext;
  /** The history that the model answered, which the AI SDK gives to every tool. */
  messages: ModelMessage[];
  /** How much of the context window the history may fill. */
  usableTokens: number;
  /** The calls are the person's and not the model's, so they are not logged. */
  isUnlogged?: boolean;
}

export interface SettledCall extends PlannedCall {
  result: ToolResult;
  readOnly: boolean;
}

/** Runs a step's calls at once, and logs exactly one result for each. */
export async function runCalls(calls: readonly PlannedCall[], step: StepOfCalls): Promise<SettledCall[]> {
  const { turn, usableTokens } = step;
  let room = usableTokens / 2;
  // A model that edits and tests in one step means the test to see the edit.
  let earlierEdits: Promise<unknown> = Promise.resolve();

  const running = calls.map(async (call): Promise<SettledCall> => {
    const editsDone = Promise.withResolvers<void>();
    const order = { before: earlierEdits, release: editsDone.resolve };
    earlierEdits = Promise.all([earlierEdits, editsDone.promise]);
    const whole = await settle(call, step, order)
      // An interrupted call may still be writing, so its record stays open until the turn ends.
      .finally(() => turn.signal.aborted || turn.changes.endCall(call.part.callID).catch(() => {}))
      .finally(editsDone.resolve);
    const allowed = Math.max(Math.min(room, usableTokens * 0.3), SMALLEST_RESULT_TOKENS);
    room -= Math.min(resultTokens(whole), allowed);
    const result = await fitResult(whole, allowed, turn);
    if (!step.isUnlogged) turn.log.append({ type: 'tool.finished', callID: call.part.callID, result });
    return { ...call, result, readOnly: traitsOf(step.toolbox.get(call.part.tool)?.tool ?? {}).readOnly };
  });
  // Every call must end before this returns, even when logging one of them fails.
  await Promise.allSettled(running);
  return Promise.all(running);
}

function isConfinedCommand({ requests }: ProposedCall): boolean {
  const actions = requests.map(({ action }) => action);
  return actions.includes('shell') && !actions.includes('unconfined');
}

interface Order {
  /** Settles when the edits called before this one are done. */
  before: Promise<unknown>;
  /** Lets later calls go ahead of this one. */
  release(): void;
}

async function settle({ part, fault }: PlannedCall, step: StepOfCalls, order: Order): Promise<ToolResult> {
  const { log, signal, authorize, changes } = step.turn;
  const { callID, tool: name } = part;
  const ready = step.toolbox.get(name);
  if (fault !== undefined || !ready)
    return failedResult(new ValidationError(fault ?? `There is no tool ${name}.`));
  const { tool } = ready;
  const traits = traitsOf(tool);
  const printed = partialOutput();
  const shared: CallContext = { ...step.context, ...(step.turn.parent && { subagentID: log.state.info.id }) };
  let started = false;
  try {
    const propose = async (given: unknown): Promise<ProposedCall> => {
      const input = await ready.parse(given);
      const description = await untilAborted(describeCall(name, tool, input, shared), signal);
      return { callID, tool: name, input, traits, signal, ...description };
    };
    let call = await propose(part.input);
    const edits = part.view?.edits;
    if (!call.requests.some(({ action }) => action === 'edit')) order.release();
    const hooked = await beforeCall(step.turn, { ...call, edits });
    if (hooked.input !== undefined) call = await propose(hooked.input);
    const { input } = call;
    // A first command waits for the rules' search for secrets and for a snapshot. The sandbox can start meanwhile.
    if (isConfinedCommand(call)) step.turn.workspace.confinement?.prepare?.();
    const decision = await authorize(call);
    if (!decision.allowed) throw new ToolDeniedError(decision.reason);
    await order.before;
    signal.throwIfAborted();
    await untilAborted(changes.beginCall(call, decision), signal);

    if (!step.isUnlogged) log.append({ type: 'tool.started', callID });
    started = true;
    const onOutput = (text: string): void => {
      printed.add(text);
      if (!step.isUnlogged) log.emit({ type: 'output.delta', callID, text });
    };
    const onBackground: CallContext['onBackground'] = (ended, job) => {
      changes.extendCall(callID, ended);
      if (job) trackJob((step.turn.parent ?? step.turn).log, job, ended);
    };
    let pinned: true | undefined;
    const pin = (): void => {
      pinned = true;
    };
    const context = {
      kerf: { ...shared, ...decision.context, onBackground, onOutput, pin, showsDiff: changes.mayShow },
    };
    const options = { toolCallId: callID, messages: step.messages, abortSignal: signal, context };
    const output = await untilAborted(lastValueOf(tool.execute?.(input, options)), signal, ABORT_GRACE_MS);
    const result = await resultOf(tool, { toolCallId: callID, input, output }, log);
    if (decision.feedback) result.text += `\n\nThe user approved this call, and said: ${decision.feedback}`;
    const notes = [hooked.context, await afterCall(step.turn, { ...call, edits }, result)].filter(Boolean);
    result.text = [result.text, ...notes].join('\n\n');
    return { ...result, ...(traits.untrusted && { untrusted: true }), ...(pinned && { pinned }) };
  } catch (error) {
    if (isStorageFailure(error)) throw error;
    // An error message can carry untrusted content too.
    const untrusted = started && traits.untrusted && !(error instanceof ValidationError);
    const result = signal.aborted ? printed.interrupted(started) : failedResult(error);
    return { ...result, ...(untrusted && { untrusted }) };
  }
}
