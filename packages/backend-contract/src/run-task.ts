import { randomUUID } from 'node:crypto';
import type { Workspace } from '@kerf/sandbox';
import { type ChangeTracker, trackChanges, type WritingCall } from '@kerf/sandbox/changes';
import {
  type Authorization,
  type Authorize,
  type CallContext,
  KerfError,
  type ProposedCall,
  type ReplyPart,
  ToolDeniedError,
  type ToolResult,
} from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import type { BackendEvent, CodingRequest, CodingResult } from './backend.ts';
import { BudgetSpent, checkSpending, checkTask, deadline } from './budget.ts';

/** What the work of `runTask` returns. The diff is added for it. */
export type TaskOutcome = Omit<CodingResult, 'diff'>;

/** What a backend works with while it carries out one request. */
export interface BackendTask {
  workspace: Workspace;
  /** Aborts with the request's signal, and when the time is spent. */
  signal: AbortSignal;
  changes: Pick<ChangeTracker, 'finish' | 'copyBefore'>;
  /** Asks the caller, and starts to record what an allowed call changes. */
  authorize: Authorize;
  emit(event: BackendEvent): void;
  /** Reports a step. It throws, and so ends the task as `stuck`, when the budget has none left. */
  step(parts: ReplyPart[], messageID?: string): void;
  /** One step that announces a call, has it authorized, runs it and reports its result. It throws what `run` throws. */
  call<Result extends { text: string; output?: unknown }>(
    call: Omit<ProposedCall, 'callID' | 'signal'>,
    run: (context: CallContext) => Promise<Result>,
  ): Promise<Result>;
}

/** Holds `work` to the parts of the contract that are the same for every backend: budget, abort, events and diff. */
export async function runTask(
  request: CodingRequest,
  work: (task: BackendTask) => Promise<TaskOutcome>,
): Promise<CodingResult> {
  const { budget = {} } = request;
  checkTask(request.task, budget);
  request.signal?.throwIfAborted();
  const { signal, clear } = deadline(budget, request.signal);
  const { changes, authorize, emit } = recordCalls(request, signal);
  try {
    const outcome = await work(openTask(request, { signal, changes, authorize, emit })).catch(
      (error: unknown): TaskOutcome => {
        const cause = signal.aborted ? signal.reason : error;
        if (cause instanceof BudgetSpent) return { status: 'stuck', summary: cause.message };
        throw cause;
      },
    );
    request.signal?.throwIfAborted();
    const { diff, note } = await changes.finish();
    return { ...outcome, summary: note ? `${outcome.summary}\n\n${note}` : outcome.summary, diff };
  } finally {
    clear();
    await changes.dispose();
  }
}

/** The files that a call says it would write. */
export function editedPaths({ requests }: ProposedCall): string[] {
  return requests.flatMap(({ action, resource }) => (action === 'edit' ? [resource] : []));
}

/** What an allowed call may write. `undefined` when it is refused, or is known only to read. */
export function writingCallOf(call: ProposedCall, decision: Authorization): WritingCall | undefined {
  if (!decision.allowed || decision.readOnly || call.traits.readOnly) return undefined;
  const paths = editedPaths(call);
  if (paths.length > 0 && call.requests.every(({ action }) => action === 'edit' || action === 'read'))
    return { paths };
  const lines = call.requests.flatMap(({ action, resource }) => (action === 'shell' ? resource : []));
  return { paths: [...paths, ...(decision.writes ?? [])], command: lines.join('\n') };
}

/** A call's changes are recorded from when it is allowed until its result is reported. */
function recordCalls(
  { workspace, authorize, onEvent }: CodingRequest,
  signal: AbortSignal,
): Pick<BackendTask, 'authorize' | 'emit'> & { changes: ChangeTracker } {
  let mayRead: CallContext['mayRead'];
  const changes = trackChanges(workspace, { mayRead: (path) => mayRead?.(path) ?? true });
  const running: { callID: string; end(): Promise<void> }[] = [];
  return {
    changes,
    async authorize(call) {
      const decision = (await untilAborted(authorize?.({ ...call, signal }), signal)) ?? { allowed: true };
      const writing = writingCallOf(call, decision);
      if (decision.allowed) mayRead ??= decision.context?.mayRead;
      if (writing) running.push({ callID: call.callID, end: await changes.beforeWrite(writing) });
      signal.throwIfAborted();
      return decision;
    },
    emit(event) {
      const ended =
        event.type === 'tool.finished' ? running.filter(({ callID }) => callID === event.callID) : [];
      // A failure to look at the files shows again when the diff is made.
      for (const { end } of ended) end().catch(() => {});
      onEvent?.(event);
    },
  };
}

function openTask(
  request: CodingRequest,
  parts: Pick<BackendTask, 'signal' | 'changes' | 'authorize' | 'emit'>,
): BackendTask {
  const { workspace, budget = {} } = request;
  const { signal, changes, authorize, emit } = parts;
  let steps = 0;

  function step(parts: ReplyPart[], messageID: string = randomUUID()): void {
    checkSpending(budget, { steps: steps++, tokens: 0 });
    emit({ type: 'step.finished', messageID, parts });
  }

  const call: BackendTask['call'] = async (proposed, run) => {
    signal.throwIfAborted();
    const callID = randomUUID();
    step([{ type: 'tool-call', callID, tool: proposed.tool, input: proposed.input }]);
    let started = false;
    try {
      const decision = await authorize({ ...proposed, callID });
      if (!decision.allowed) throw new ToolDeniedError(decision.reason);
      emit({ type: 'tool.started', callID });
      started = true;
      const onOutput = (text: string): void => emit({ type: 'output.delta', callID, text });
      const result = await run({ ...decision.context, onOutput });
      emit({
        type: 'tool.finished',
        callID,
        result: { status: 'ok', text: result.text, output: result.output },
      });
      return result;
    } catch (error) {
      const result = signal.aborted ? interruptedResult(started) : failedResult(error);
      emit({ type: 'tool.finished', callID, result });
      throw error;
    }
  };

  return { workspace, signal, changes, authorize, emit, step, call };
}

/** The result of a call that threw. */
export function failedResult(error: unknown): ToolResult {
  return {
    status: error instanceof ToolDeniedError ? 'denied' : 'error',
    text: messageOf(error),
    ...(error instanceof KerfError && { code: error.code }),
  };
}

/** The result of a call that was still open when its turn or process ended. */
export function interruptedResult(started: boolean): ToolResult {
  const text = started
    ? 'This call was interrupted while it ran, and did not finish. It may have taken effect in part: check before you repeat it.'
    : 'This call was interrupted before it started, and did not run.';
  return { status: 'interrupted', text };
}
