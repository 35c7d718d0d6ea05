import { randomUUID } from 'node:crypto';
import { createGuard } from '@kerf/permissions';
import {
  type Authorize,
  type DescribesCalls,
  type EventOf,
  KerfError,
  type SessionEvent,
  type ShowsCalls,
  traitsMetadata,
  traitsOf,
  ValidationError,
  viewOf,
} from '@kerf/schema';
import { counted, cutText, messageOf } from '@kerf/schema/text';
import type { Tool, ToolSet } from 'ai';
import { z } from 'zod';
import type { EventLog } from '../log/event-log.ts';
import { type AgentDefinition, toolsFor } from '../session/agents.ts';
import type { ChangingTools } from '../tools/changing-toolbox.ts';
import { type RunningTurn, settleCalls, type Worker } from './turn.ts';

const MAX_AT_ONCE = 4;
const ROLE =
  'You are a subagent. Nobody can answer your questions, and only your last message is passed on: make it a complete report.';

interface TaskInput {
  agent: string;
  prompt: string;
}

/** What a session needs to start subagents. */
export interface Delegation {
  agents: readonly AgentDefinition[];
  /** The list of `agents` that the model reads. */
  catalogue: string;
  /** The parent's own tools. A subagent gets no others, and so no `task`. */
  tools: ToolSet;
  changingTools?: ChangingTools;
  createLog(details: { agent: string; title: string }): EventLog;
  createWorker(
    log: EventLog,
    agent: AgentDefinition,
    tools: ToolSet,
    changingTools?: ChangingTools,
  ): Promise<Worker>;
}

/** `task({ agent, prompt })`. It changes nothing itself: each call that its subagent makes is judged and recorded. */
export function taskTool(
  delegation: Delegation,
  currentTurn: () => RunningTurn,
): Tool<TaskInput, string> & DescribesCalls & ShowsCalls<TaskInput> {
  const running = new Set<Promise<unknown>>();
  return {
    description: `Give a job to a subagent, and get its report. It sees only prompt, so say all that it needs. Calls in one step run at once. Agents:\n${delegation.catalogue}`,
    inputSchema: z.object({ agent: z.string(), prompt: z.string().min(1) }),
    metadata: traitsMetadata({ readOnly: true, untrusted: false, outbound: false }),
    describeCall: async () => ({ requests: [] }),
    showCall: ({ agent, prompt }) => ({
      kind: 'think',
      title: `Ask ${agent}`,
      subject: prompt.slice(0, 200),
    }),
    async execute({ agent: name, prompt }, { toolCallId }) {
      const turn = currentTurn();
      const agent = delegation.agents.find((each) => each.name === name);
      if (!agent)
        throw new ValidationError(`There is no agent "${name}". Use a name from this tool's description.`);
      while (running.size >= MAX_AT_ONCE) await Promise.race(running);
      turn.signal.throwIfAborted();
      const report = runSubagent(delegation, turn, { callID: toolCallId, agent, prompt });
      const ended = report.catch(() => {}).finally(() => running.delete(ended));
      running.add(ended);
      return report;
    },
  };
}

async function runSubagent(
  delegation: Delegation,
  parent: RunningTurn,
  { callID, agent, prompt }: { callID: string; agent: AgentDefinition; prompt: string },
): Promise<string> {
  const log = delegation.createLog({
    agent: agent.name,
    title: prompt.replace(/\s+/g, ' ').slice(0, 60).toWellFormed(),
  });
  const [turnID, inputID] = [randomUUID(), randomUUID()];
  const update = { type: 'subagent.updated', callID, sessionID: log.state.info.id } as const;
  let end: { status: 'done' | 'stuck' | 'failed' | 'interrupted'; summary: string };
  try {
    parent.log.append(update);
    log.subscribe((event) => {
      const progress = 'seq' in event && progressIn(event);
      if (progress) parent.log.append({ ...update, ...progress });
      if (event.type === 'step.finished')
        parent.log.emit({ type: 'output.delta', callID, text: callLines(event) });
    });
    log.append({ type: 'input.received', inputID, text: prompt.toWellFormed(), delivery: 'queue' });
    log.append({ type: 'turn.started', turnID });
    const { tools, changingTools } = delegation;
    const offered = (all: ToolSet): ToolSet =>
      Object.fromEntries(
        Object.entries(toolsFor(agent, all)).filter(([, tool]) => !agent.readOnly || traitsOf(tool).readOnly),
      );
    const worker = await delegation.createWorker(
      log,
      { ...agent, prompt: `${ROLE}\n${agent.prompt ?? ''}` },
      offered(tools),
      changingTools && (() => changingTools().then(offered)),
    );
    const turn = childTurn(parent, log, agent);
    await worker.brief?.(turn);
    log.append({ type: 'input.taken', inputID });
    end = await worker.work(turn);
  } catch (error) {
    end = parent.signal.aborted
      ? { status: 'interrupted', summary: 'Interrupted.' }
      : { status: 'failed', summary: messageOf(error) };
  }
  try {
    settleCalls(log);
    log.append({ type: 'turn.finished', turnID, status: end.status, summary: end.summary, files: [] });
  } finally {
    log.stored.close();
  }
  if (end.status === 'done') return end.summary;
  const steps = counted(log.state.turns.at(-1)?.steps ?? 0, 'step');
  throw new KerfError(
    'subagent',
    `The subagent ended as ${end.status} after ${steps}. Any edits that it made remain. ${end.summary}`,
  );
}

/** A line for each call of a step, so that the person sees what the subagent is doing. */
function callLines({ parts }: EventOf<'step.finished'>): string {
  const views = parts.filter((part) => part.type === 'tool-call').map((call) => viewOf(call));
  return views
    .map(({ title, subject = '' }) => `${cutText(`${title} ${subject}`, 200).replace(/\s+/g, ' ')}\n`)
    .join('');
}

/** What a subagent's event means for its parent's budget and taint. */
function progressIn(event: SessionEvent): object | undefined {
  if (event.type === 'step.finished') return { steps: 1, usage: event.usage };
  if (event.type === 'context.compacted') return { usage: event.usage };
  return event.type === 'tool.finished' && event.result.untrusted ? { tainted: true } : undefined;
}

/** The parent's rules, approvals, budget and record of changes, with a log of its own. */
function childTurn(parent: RunningTurn, log: EventLog, agent: AgentDefinition): RunningTurn {
  const { changes } = parent;
  // An endpoint may give two conversations the same call ids.
  const scoped = (callID: string): string => `${log.state.info.id}/${callID}`;
  const authorize = narrowed(parent, agent);
  log.subscribe(
    (event) => event.type === 'tool.finished' && parent.observe?.({ ...event, callID: scoped(event.callID) }),
  );
  return {
    ...parent,
    log,
    parent,
    expandInput: undefined,
    authorize: (call) => authorize({ ...call, callID: scoped(call.callID) }),
    changes: {
      ...changes,
      beginCall: (call, decision) => changes.beginCall({ ...call, callID: scoped(call.callID) }, decision),
      beginWrite: (id, call) => changes.beginWrite(scoped(id), call),
      extendCall: (callID, until) => changes.extendCall(scoped(callID), until),
      endCall: (callID = '') => changes.endCall(scoped(callID)),
    },
  };
}

/** A call must pass the agent's own rules and then the parent's, so those of the agent can only tighten. */
function narrowed({ authorize, ask, workspace }: RunningTurn, { rules }: AgentDefinition): Authorize {
  if (!rules?.length) return authorize;
  const guard = createGuard({
    root: workspace.root,
    rules: [{ action: '*', resource: '*', effect: 'allow' }],
    repositoryRules: rules,
    realpath: (path) => workspace.realpath(path),
    exec: (argv, options) => workspace.exec(argv, options),
    isTainted: () => false,
    ask,
  });
  return async (call) => {
    const own = await guard.authorize(call);
    const decision = own.allowed ? await authorize(call) : own;
    if (!decision.allowed) return decision;
    const mayRead = (path: string): boolean =>
      guard.mayRead(path) && decision.context?.mayRead?.(path) !== false;
    return { ...decision, context: { ...decision.context, mayRead } };
  };
}
