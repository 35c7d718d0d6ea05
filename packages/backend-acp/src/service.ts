import { randomUUID } from 'node:crypto';
import { RequestError } from '@agentclientprotocol/sdk';
import { type BackendTask, failedResult } from '@kerf/backend-contract';
import type { Workspace } from '@kerf/sandbox';
import { type CallContext, type ProposedCall, ToolDeniedError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import type { AgentCall, Transcript } from './transcript.ts';

export type Proposal = Omit<ProposedCall, 'callID' | 'signal'>;

const INTERNAL_ERROR = -32603;

/** Carries out what the agent asks of its client, once it is authorized. */
export interface Service {
  workspace: Workspace;
  transcript: Transcript;
  signal: AbortSignal;
  /** Throws `ToolDeniedError` on a refusal. */
  admit(call: AgentCall, proposal: Proposal): Promise<CallContext>;
  /** Does the work as a part of the agent's running call, or as a call of its own when there is none. */
  perform<Result>(proposal: Proposal, work: (context: CallContext) => Promise<Result>): Promise<Result>;
  /** Resolves when no work is under way. */
  settled(): Promise<unknown>;
}

export function createService(task: BackendTask, transcript: Transcript, signal: AbortSignal): Service {
  const working = new Set<Promise<unknown>>();
  const own = new WeakSet<AgentCall>();

  async function admit(call: AgentCall, proposal: Proposal): Promise<CallContext> {
    signal.throwIfAborted();
    const keys = proposal.requests.map((request) => JSON.stringify(request));
    const earlier = keys.length === 1 ? call.approved.get(keys.join()) : undefined;
    if (earlier) return earlier;
    const decision = await untilAborted(task.authorize({ ...proposal, callID: call.callID }), signal);
    signal.throwIfAborted();
    if (!decision.allowed) {
      call.refusal = decision.reason;
      throw new ToolDeniedError(decision.reason);
    }
    for (const key of keys) call.approved.set(key, decision.context ?? {});
    return decision.context ?? {};
  }

  const perform: Service['perform'] = async (proposal, work) => {
    signal.throwIfAborted();
    const running = transcript.running();
    const outer = running && !own.has(running) ? running.report : undefined;
    const call = transcript.announce(
      outer ?? { toolCallId: randomUUID(), name: proposal.tool, rawInput: proposal.input },
    );
    if (!outer) own.add(call);
    try {
      const result = await work(await admit(call, proposal));
      if (!outer) transcript.settle(call, { status: 'ok', text: 'Done.' });
      return result;
    } catch (error) {
      if (!outer && !signal.aborted) transcript.settle(call, failedResult(error));
      throw error;
    }
  };

  return {
    workspace: task.workspace,
    transcript,
    signal,
    admit,
    perform(proposal, work) {
      const done = perform(proposal, work);
      working.add(done);
      return done.catch(forAgent).finally(() => working.delete(done));
    },
    settled: () => Promise.allSettled(working),
  };
}

/** The SDK would send any other error as a bare "Internal error". */
export function forAgent(error: unknown): never {
  throw error instanceof RequestError ? error : new RequestError(INTERNAL_ERROR, messageOf(error));
}
