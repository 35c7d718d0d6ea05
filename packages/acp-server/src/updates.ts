import type { PlanEntry, SessionUpdate } from '@agentclientprotocol/sdk';
import {
  type DeltaEvent,
  describeEnding,
  describeEvidence,
  isCheckTurn,
  type Message,
  type SessionEvent,
  type SessionState,
  type ToolCall,
  type Turn,
  type Verification,
} from '@kerf/schema';
import type { Editor } from './editor.ts';
import { fenced, literal, toolCallOf } from './tool-calls.ts';

const OUTPUT_KEPT_CHARS = 4000;
/** An update replaces all of a call's content, so output is sent in batches. */
const OUTPUT_EVERY_MS = 100;

/** Tells an editor what happens in a session. */
export interface Reporter {
  /** `state` includes the event. */
  report(event: SessionEvent | DeltaEvent, state: SessionState): void;
  /** Sends these messages of the history, and then the to-do list and the usage. */
  replay(state: SessionState, messages: readonly Message[]): void;
  /** Kerf's own words, apart from the model's. They are Markdown. */
  say(text: string): void;
  notice(level: 'info' | 'warn', text: string): void;
}

export function createReporter({ send, pathOf, capabilities }: Editor): Reporter {
  const streamed = new Set<string>();
  const outputs = new Map<string, { text: string; timer?: NodeJS.Timeout }>();

  function chunk(
    from: 'user_message' | 'agent_message' | 'agent_thought',
    messageId: string,
    text: string,
  ): void {
    if (text !== '') send({ sessionUpdate: `${from}_chunk`, messageId, content: { type: 'text', text } });
  }
  // Not every editor starts a new paragraph for a new message.
  const say = (text: string): void => chunk('agent_message', crypto.randomUUID(), `\n\n${text}\n\n`);

  function notice(level: 'info' | 'warn', text: string): void {
    if (capabilities.session?.notices)
      send({ sessionUpdate: 'notice', severity: level === 'warn' ? 'warning' : level, title: text });
    else say(fenced(text));
  }

  function sendMessage(message: Message): void {
    const { id } = message;
    if (message.role === 'user') {
      const attached = (message.attachments ?? []).map(({ name }) => `\n[Attached ${name}]`);
      chunk('user_message', id, (message.typed ?? message.text) + attached.join(''));
    }
    if (message.role === 'notice') notice(message.level, message.text);
    if (message.role === 'shell') send({ sessionUpdate: 'tool_call', ...shellCall(message) });
    for (const part of message.role === 'assistant' ? message.parts : []) {
      if (part.type === 'tool-call') send({ sessionUpdate: 'tool_call', ...toolCallOf(part, pathOf) });
      else if (!streamed.has(`${part.type} ${id}`))
        chunk(part.type === 'text' ? 'agent_message' : 'agent_thought', id, part.text);
    }
    streamed.clear();
  }

  function addOutput(toolCallId: string, text: string): void {
    const output = outputs.get(toolCallId) ?? { text: '' };
    outputs.set(toolCallId, output);
    output.text = (output.text + text).slice(-OUTPUT_KEPT_CHARS);
    output.timer ??= setTimeout(() => {
      output.timer = undefined;
      send({ sessionUpdate: 'tool_call_update', toolCallId, content: [literal(output.text.toWellFormed())] });
    }, OUTPUT_EVERY_MS);
  }

  function updateCall(state: SessionState, callID: string): void {
    clearTimeout(outputs.get(callID)?.timer);
    outputs.delete(callID);
    const last = state.messages.findLast(({ id }) => id === callID);
    const call = findCall(state, callID);
    if (last?.role === 'shell') send({ sessionUpdate: 'tool_call_update', ...shellCall(last) });
    else if (call) send({ sessionUpdate: 'tool_call_update', ...toolCallOf(call, pathOf) });
  }

  function sendUsage({ info, contextTokens: used, usage: { costUsd } }: SessionState): void {
    const cost = costUsd === undefined ? undefined : { amount: costUsd, currency: 'USD' };
    if (info.contextWindow) send({ sessionUpdate: 'usage_update', used, size: info.contextWindow, cost });
  }

  function sendEnding(turn: Turn | undefined): void {
    if (!turn || turn.status === 'running' || turn.status === 'interrupted' || isCheckTurn(turn)) return;
    const ending = describeEnding(turn);
    const lines = [
      ...describeEvidence(turn.verification).map(({ text }) => text),
      ...(turn.status === 'done' ? [ending] : [`${ending}: ${turn.summary}`]),
    ];
    if (lines.join() !== 'Done') say(fenced(lines.join('\n')));
  }

  return {
    say,
    notice,
    replay(state, messages) {
      const turns = new Map(state.turns.map((turn) => [turn.id, turn]));
      const shown = messages.filter(({ role }) => role !== 'context');
      for (const [index, message] of shown.entries()) {
        sendMessage(message);
        const turn =
          shown[index + 1]?.turnID === message.turnID ? undefined : turns.get(message.turnID ?? '');
        if (turn?.verification) send(checksCall(turn.id, turn.verification));
        sendEnding(turn);
      }
      if (state.todos.length > 0) send(planOf(state));
      sendUsage(state);
    },
    report(event, state) {
      switch (event.type) {
        case 'text.delta':
        case 'reasoning.delta':
          if (event.text !== '') streamed.add(`${event.type.replace('.delta', '')} ${event.messageID}`);
          return chunk(
            event.type === 'text.delta' ? 'agent_message' : 'agent_thought',
            event.messageID,
            event.text,
          );
        case 'output.delta':
          return addOutput(event.callID, event.text);
        case 'step.finished':
        case 'shell.started':
        case 'notice':
          sendMessage(state.messages.at(-1) as Message);
          return event.type === 'step.finished' ? sendUsage(state) : undefined;
        case 'step.retrying':
          streamed.clear();
          return notice(
            'warn',
            `${event.reason.replace(/\.$/, '')}. The reply starts again in ${Math.ceil(event.delayMs / 1000)} s.`,
          );
        case 'tool.started':
        case 'tool.finished':
        case 'shell.finished':
          return updateCall(state, event.callID);
        case 'todos.updated':
        case 'session.rewound':
        case 'session.unrewound':
          return send(planOf(state));
        case 'context.compacted':
          return notice('info', 'The earlier history was summarised, to make room.');
        case 'verification.finished':
          return send(checksCall(String(event.seq), event.verification));
        case 'turn.finished':
          // A failure is the prompt's error, which the editor shows.
          if (event.status !== 'failed') sendEnding(state.turns.at(-1));
          if (state.plan && !state.plan.building) say('Send `/build` to build this plan.');
          return send({
            sessionUpdate: 'session_info_update',
            title: state.info.title,
            updatedAt: new Date(event.time).toISOString(),
          });
      }
    },
  };
}

/** A call that is still open belongs to one of the last steps. */
export function findCall({ messages }: SessionState, callID: string): ToolCall | undefined {
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index];
    for (const part of message?.role === 'assistant' ? message.parts : [])
      if (part.type === 'tool-call' && part.callID === callID) return part;
  }
  return undefined;
}

function shellCall({
  id,
  command,
  output,
  exitCode,
}: Extract<Message, { role: 'shell' }>): ReturnType<typeof toolCallOf> {
  const status = output === undefined ? 'in_progress' : exitCode === 0 ? 'completed' : 'failed';
  return {
    toolCallId: id,
    title: command,
    kind: 'execute',
    status,
    content: output ? [literal(output)] : [],
  };
}

function checksCall(id: string, { status, summary }: Verification): SessionUpdate {
  return {
    sessionUpdate: 'tool_call',
    toolCallId: `checks-${id}`,
    title: `Checks: ${status === 'no-checks' ? 'none found' : status.replace('-', ' ')}`,
    kind: 'other',
    status: status === 'failed' ? 'failed' : 'completed',
    content: [literal(summary)],
  };
}

/** The protocol has no cancelled entry, and one must not pass for done. */
function planOf({ todos }: SessionState): SessionUpdate {
  const entries = todos.flatMap(({ content, status }): PlanEntry[] =>
    status === 'cancelled' ? [] : [{ content, status, priority: 'medium' }],
  );
  return { sessionUpdate: 'plan', entries };
}
