import type { Workspace } from '@kerf/sandbox';
import type { Authorize, DeltaEvent, EventDraft, EventOf, Verification } from '@kerf/schema';

/** Anything that can carry out a coding task in a workspace. */
export interface CodingBackend {
  /** Never disposes of the workspace. An abort rejects with the signal's reason. */
  code(request: CodingRequest): Promise<CodingResult>;
}

/** A task, the workspace to do it in, and the hooks of the caller. */
export interface CodingRequest {
  workspace: Workspace;
  task: string;
  budget?: Budget;
  signal?: AbortSignal;
  /** Told of the work as it happens. A call is announced in a `step.finished` before it starts. */
  onEvent?: (event: BackendEvent) => void;
  /** Asked before each call, and so before anything is written. */
  authorize?: Authorize;
}

/** A spent budget ends the task as `stuck`. */
export interface Budget {
  maxSteps?: number;
  /** Input and output tokens, over all steps. */
  maxTokens?: number;
  /** In US dollars, over all steps. It is checked before each request, so the last one may pass it. */
  maxCostUsd?: number;
  /** What other tasks that share `maxCostUsd` have spent so far. */
  otherCostUsd?: () => number;
  timeoutMs?: number;
}

/** How a task ended, and what it changed. */
export interface CodingResult {
  status: 'done' | 'stuck';
  /** The answer, or why it is stuck. */
  summary: string;
  /** What this task changed and nothing else, as a unified diff. */
  diff: string;
  /** Present when the project's checks were tried. */
  verification?: Verification;
}

const REPORTED = [
  'step.finished',
  'step.retrying',
  'tool.started',
  'tool.finished',
  'todos.updated',
  'verification.finished',
  'notice',
] as const;

/** The logged events that a backend may report. The session emits the others. */
export const REPORTED_EVENTS: ReadonlySet<string> = new Set(REPORTED);

/** Later releases add types: pass over those you don't know. */
export type BackendEvent = DeltaEvent | EventDraft<EventOf<(typeof REPORTED)[number]>>;
