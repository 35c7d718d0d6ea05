import { type Budget, interruptedResult, type TaskOutcome } from '@kerf/backend-contract';
import type { Workspace } from '@kerf/sandbox';
import type { Authorize, SessionState, ToolCall } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/utils';
import type { TurnChanges } from '../changes/turn-changes.ts';
import type { EventLog } from '../log/event-log.ts';

/** What a worker has for the length of one turn. */
export interface RunningTurn {
  log: EventLog;
  workspace: Workspace;
  /** The same folder without its confinement, where the person's own files can be reached. */
  hostWorkspace?: Workspace;
  /** Aborts on an interrupt, and when the time budget runs out. */
  signal: AbortSignal;
  authorize: Authorize;
  changes: TurnChanges;
  budget: Budget;
}

/** The part of a turn that differs between a model and any other backend. */
export interface Worker {
  /** Adds what the worker must know before it reads the input. */
  brief?(turn: RunningTurn): Promise<void>;
  /** Works on the input that the turn has taken. Called again when a failed check is handed back. */
  work(turn: RunningTurn): Promise<TaskOutcome>;
  takesAttachments?: boolean;
  compact?(signal: AbortSignal): Promise<boolean>;
  /** How many times a new failure of the project's checks may be handed back. */
  selfHealAttempts: number;
}

/** How long a call or a backend has to end by itself after an abort. */
export const ABORT_GRACE_MS = 2000;

/** Authorises a call and also starts recording its changes, for backends that run a call as soon as it is allowed. */
export function authorizeAndRecord({ authorize, changes, signal }: RunningTurn): Authorize {
  return async (call) => {
    const decision = await authorize(call);
    await untilAborted(changes.beginCall(call, decision), signal);
    return decision;
  };
}

/** The calls of the last turn that have no result. */
export function unfinishedCalls({ messages, turns }: SessionState): ToolCall[] {
  const turnID = turns.at(-1)?.id;
  const start = messages.findLastIndex((message) => message.turnID !== turnID) + 1;
  return messages
    .slice(start)
    .flatMap((message) => (message.role === 'assistant' ? message.parts : []))
    .filter((part): part is ToolCall => part.type === 'tool-call' && !part.result);
}

/**
 * Logs an "interrupted" result for each unfinished call, since endpoints refuse a call with no result. None is rerun.
 */
export function settleCalls(log: EventLog): void {
  for (const { callID, started = false } of unfinishedCalls(log.state)) {
    log.append({ type: 'tool.finished', callID, result: interruptedResult(started) });
  }
}
