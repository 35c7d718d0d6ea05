import { randomUUID } from 'node:crypto';
import type { Workspace } from '@kerf/sandbox';
import { type ChangeTracker, trackChanges } from '@kerf/sandbox/internal';
import {
  type Authorize,
  type CallContext,
  type ProposedCall,
  type ReplyPart,
  ToolDeniedError,
} from '@kerf/schema';
import type { BackendEvent, CodingRequest, CodingResult } from './backend.ts';
import { BudgetSpent, checkSpending, checkTask, deadline } from './budget.ts';
import { failedResult, interruptedResult } from './failed-result.ts';
import { untilAborted } from './until-aborted.ts';

export type Outcome = Omit<CodingResult, 'diff'>;

/** What a backend works with while it carries out one request. */
export interface Task {
  workspace: Workspace;
  /** Aborts with the request's signal, and when the time is spent. */
  signal: AbortSignal;
  changes: Pick<ChangeTracker, 'finish' | 'copyBefore'>;
  /** Asks the caller, and takes the snapshot before the first call that may write. */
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
  work: (task: Task) => Promise<Outcome>,
): Promise<CodingResult> {
  const { workspace, budget = {} } = request;
  checkTask(request.task, budget);
  request.signal?.throwIfAborted();
  const { signal, clear } = deadline(budget, request.signal);
  const changes = trackChanges(workspace);
  try {
    const outcome = await work(openTask(request, signal, changes)).catch((error: unknown): Outcome => {
      const cause = signal.aborted ? signal.reason : error;
      if (cause instanceof BudgetSpent) return { status: 'stuck', summary: cause.message };
      throw cause;
    });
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

function openTask(request: CodingRequest, signal: AbortSignal, changes: ChangeTracker): Task {
  const { workspace, budget = {}, onEvent: emit = (): void => {} } = request;
  let steps = 0;

  const authorize: Authorize = async (call) => {
    const decision = (await untilAborted(request.authorize?.({ ...call, signal }), signal)) ?? {
      allowed: true,
    };
    if (decision.allowed && !call.traits.readOnly) await changes.beforeWrite(editedPaths(call));
    signal.throwIfAborted();
    return decision;
  };

  function step(parts: ReplyPart[], messageID: string = randomUUID()): void {
    checkSpending(budget, { steps: steps++, tokens: 0 });
    emit({ type: 'step.finished', messageID, parts });
  }

  const call: Task['call'] = async (proposed, run) => {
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
