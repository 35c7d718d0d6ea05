import { type Budget, interruptedResult, type TaskOutcome } from '@kerf/backend-contract';
import type { Workspace } from '@kerf/sandbox';
import type {
  Authorize,
  EventOf,
  Hooks,
  PermissionAnswer,
  PermissionRequest,
  SessionState,
  ToolCall,
  ToolResult,
} from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import type { TurnChanges } from '../changes/turn-changes.ts';
import type { EventLog } from '../log/event-log.ts';
import type { Equipment } from '../session/contract.ts';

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
  hooks: readonly Hooks[];
  expandInput?: Equipment['expandInput'];
  /** Puts a question to the person. */
  ask(request: PermissionRequest): Promise<PermissionAnswer>;
  /** For a subagent: the turn that it works for. */
  parent?: RunningTurn;
  /** Tells the turn's checks of a call that a subagent has finished. */
  observe?(event: EventOf<'tool.finished'>): void;
}

/** The part of a turn that differs between a model and any other backend. */
export interface Worker {
  /** Adds what the worker must know before it reads the input. */
  brief?(turn: RunningTurn): Promise<void>;
  /** Works on the input that the turn has taken. Called again when a failed check is handed back. */
  work(turn: RunningTurn): Promise<TaskOutcome>;
  takesAttachments?: boolean;
  /** Runs a tool on the person's behalf, outside the model's history. */
  callTool?(turn: RunningTurn, name: string, input: unknown): Promise<ToolResult>;
  compact?(signal: AbortSignal): Promise<boolean>;
  /** How many times a new failure of the project's checks may be handed back. */
  selfHealAttempts: number;
}

/** How long a call or a backend has to end by itself after an abort. */
export const ABORT_GRACE_MS = 2000;

/** Authorises a call and also starts recording its changes, for backends that run a call as soon as it is allowed. */
export function authorizeAndRecord({
  authorize,
  changes,
  signal,
}: Pick<RunningTurn, 'authorize' | 'changes' | 'signal'>): Authorize {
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
