import { randomUUID } from 'node:crypto';
import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import {
  type BackendTask,
  type Budget,
  checkSpending,
  interruptedResult,
  REPLY_MAX_CHARS,
} from '@kerf/backend-contract';
import { type CallContext, type CallView, KerfError, type ReplyPart, type ToolResult } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';

const RESULT_MAX_CHARS = 64 * 1024;

/** Turns what the agent reports into steps and calls, and holds them to the budget. */
export interface Transcript {
  update(update: SessionUpdate): void;
  /** Announces a call as a step of its own, unless it is announced already. */
  announce(update: ToolCallUpdate): AgentCall;
  /** The agent's latest call that has no result yet. */
  running(): AgentCall | undefined;
  settle(call: AgentCall, result: ToolResult): void;
  closeCalls(): void;
  /** Reports the last step. Gives its text, and why the last call was refused, if it was. */
  finish(): { answer: string; refusal?: string };
}

/** An exhausted budget aborts `stop`, since a notification has no caller to throw to. */
export function createTranscript(
  task: BackendTask,
  { maxTokens }: Budget,
  stop: AbortController,
): Transcript {
  const calls = new Map<string, AgentCall>();
  const open = new Set<AgentCall>();
  let said = { messageID: randomUUID(), text: '', reasoning: '' };
  let [tokens, lastUsed] = [0, 0];

  function step(...parts: ReplyPart[]): void {
    const { messageID, text, reasoning } = said;
    if (text) parts.unshift({ type: 'text', text });
    if (reasoning) parts.unshift({ type: 'reasoning', text: reasoning });
    if (parts.length > 0) task.step(parts, messageID);
    said = { messageID: randomUUID(), text: '', reasoning: '' };
  }

  function note(update: ToolCallUpdate): AgentCall {
    const call = mergeCall(calls.get(update.toolCallId), update);
    calls.set(update.toolCallId, call);
    if (call.stage !== 'finished') open.add(call);
    return call;
  }

  function announce(update: ToolCallUpdate): AgentCall {
    const call = note(update);
    if (call.stage !== 'pending') return call;
    const { callID, report } = call;
    try {
      checkSpending({ maxTokens }, { steps: 0, tokens });
      step({
        type: 'tool-call',
        callID,
        tool: nameOf(report),
        input: report.rawInput ?? { title: report.title },
        view: viewOfReport(report),
      });
    } catch (error) {
      stop.abort(error);
      throw error;
    }
    call.stage = 'started';
    task.emit({ type: 'tool.started', callID });
    return call;
  }

  function settle(call: AgentCall, result: ToolResult): void {
    if (call.stage === 'started') task.emit({ type: 'tool.finished', callID: call.callID, result });
    call.stage = 'finished';
    open.delete(call);
  }

  function apply(update: SessionUpdate): void {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk': {
        if (update.content.type !== 'text') break;
        const kind = update.sessionUpdate === 'agent_message_chunk' ? 'text' : 'reasoning';
        said[kind] += update.content.text;
        if (said[kind].length > REPLY_MAX_CHARS)
          throw new KerfError('acp_agent', `The agent's reply passed ${REPLY_MAX_CHARS} characters.`);
        task.emit({ type: `${kind}.delta`, messageID: said.messageID, text: update.content.text });
        break;
      }
      case 'tool_call':
      case 'tool_call_update': {
        const isReused =
          update.sessionUpdate === 'tool_call' && calls.get(update.toolCallId)?.stage === 'finished';
        if (isReused) calls.delete(update.toolCallId);
        // A pending call often has no input yet, so it is announced when it starts.
        const call = (update.status ?? 'pending') === 'pending' ? note(update) : announce(update);
        if (update.status === 'completed' || update.status === 'failed') settle(call, resultOf(call));
        break;
      }
      case 'plan':
        task.emit({
          type: 'todos.updated',
          todos: update.entries.map(({ content, status }) => ({ content, status })),
        });
        break;
      case 'usage_update':
        // The protocol gives only the size of the context, which is what each new request spends.
        if (update.used !== lastUsed) tokens += update.used;
        lastUsed = update.used;
        break;
    }
  }

  return {
    announce,
    settle,
    update(update) {
      try {
        if (!stop.signal.aborted) apply(update);
      } catch (error) {
        stop.abort(error);
      }
    },
    running: () => [...open].at(-1),
    closeCalls() {
      for (const call of open) settle(call, interruptedResult(true));
    },
    finish() {
      const { text } = said;
      step();
      return { answer: text.trim(), refusal: [...calls.values()].at(-1)?.refusal };
    },
  };
}

/** A tool call of the agent's own. */
export interface AgentCall {
  /** Kerf's own id for the call, since an agent may reuse its ids. */
  callID: string;
  report: ToolCallUpdate;
  stage: 'pending' | 'started' | 'finished';
  /** The requests that were approved for it, so that carrying them out does not ask again. */
  approved: Map<string, CallContext>;
  refusal?: string;
}

/** An update holds only the fields that changed. */
function mergeCall(known: AgentCall | undefined, update: ToolCallUpdate): AgentCall {
  const call = known ?? { callID: randomUUID(), report: update, stage: 'pending', approved: new Map() };
  const changed = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
  call.report = { ...call.report, ...Object.fromEntries(changed) };
  return call;
}

export function nameOf({ name, kind }: ToolCallUpdate): string {
  return (name || kind || 'other').replace(/[^\w-]/g, '_').slice(0, 64);
}

function viewOfReport({ kind, title, locations, content, rawInput }: ToolCallUpdate): CallView {
  const { command } = Object(rawInput);
  // An agent's title already names what the call works on.
  const isCommand = kind === 'execute' && typeof command === 'string';
  return {
    kind: !kind || kind === 'switch_mode' ? 'other' : kind,
    title: isCommand ? 'Run' : title || 'Use a tool',
    subject: isCommand ? command : '',
    locations: locations?.map(({ path, line }) => ({ path, line: line ?? undefined })),
    edits: content?.flatMap((item) =>
      item.type === 'diff'
        ? { path: item.path, oldText: item.oldText ?? undefined, newText: item.newText }
        : [],
    ),
  };
}

function resultOf({ report, refusal }: AgentCall): ToolResult {
  const failed = report.status === 'failed';
  if (failed && refusal) return { status: 'denied', code: 'tool_denied', text: refusal };
  const texts = (report.content ?? []).flatMap((item) => {
    if (item.type === 'diff') return `Changed ${item.path}.`;
    return item.type === 'content' && item.content.type === 'text' ? item.content.text : [];
  });
  const text =
    texts.join('\n') || (report.rawOutput ? JSON.stringify(report.rawOutput) : (report.title ?? ''));
  return {
    status: failed ? 'error' : 'ok',
    text: cutText(text, RESULT_MAX_CHARS),
    ...(report.kind === 'fetch' && { untrusted: true }),
  };
}
