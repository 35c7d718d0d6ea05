import { cutText } from '../text.ts';
import { addUsage, NO_USAGE, type Usage } from '../usage.ts';
import type { SessionEvent } from './events.ts';
import { rewind, unrewind } from './rewinds.ts';
import type { Message, SessionState, ToolCall, Turn } from './state.ts';

const TITLE_MAX_CHARS = 60;

/** The state after `event`. Pure. An event seen before, or of an unknown type, changes no message. */
export function applyEvent(state: SessionState, event: SessionEvent): SessionState {
  return applyEvents(state, [event]);
}

/** The same as `applyEvent` on each in turn, in time proportional to their number. */
export function applyEvents(state: SessionState, events: Iterable<SessionEvent>): SessionState {
  // The long lists are copied once. Their entries are replaced, never changed, so `state` stays as it was.
  const draft = { ...state, info: { ...state.info }, messages: [...state.messages], turns: [...state.turns] };
  for (const event of events) {
    if (event.seq <= draft.seq) continue;
    draft.seq = event.seq;
    draft.info.updatedAt = event.time;
    apply(draft, event);
  }
  return draft;
}

function apply(state: SessionState, event: SessionEvent): void {
  const { time } = event;
  const turnID = runningTurn(state)?.id;
  const id = `event-${event.seq}`;
  switch (event.type) {
    case 'session.created': {
      const { sessionID, title = '', directory, agent, modelID } = event;
      state.info = { id: sessionID, title, directory, agent, modelID, createdAt: time, updatedAt: time };
      if (event.sandbox) state.info.sandbox = event.sandbox;
      if (event.model) state.info.model = event.model;
      if (event.effort) state.info.effort = event.effort;
      if (event.parentID) state.info.parentID = event.parentID;
      break;
    }
    case 'session.updated':
      state.info.title = event.title ?? state.info.title;
      state.info.agent = event.agent ?? state.info.agent;
      if (event.sandbox) state.info.sandbox = event.sandbox;
      if (event.model) state.info.model = event.model;
      if (event.modelID && event.modelID !== state.info.modelID) creditSteps(state);
      state.info.modelID = event.modelID ?? state.info.modelID;
      if (event.contextWindow) state.info.contextWindow = event.contextWindow;
      if (event.effort !== undefined) state.info.effort = event.effort || undefined;
      break;
    case 'session.forked':
      state.pendingInputs = [];
      state.info.createdAt = time;
      if (!event.moved) break;
      state.turns = state.turns.map((turn) => ({ ...turn, undoable: undefined }));
      state.undos = undefined;
      break;
    case 'session.rewound':
      rewind(state, event);
      break;
    case 'session.unrewound':
      unrewind(state);
      break;
    case 'input.received': {
      const { inputID, text, delivery, attach, uploads } = event;
      const files = { ...(attach && { attach }), ...(uploads && { uploads }) };
      state.pendingInputs = [...state.pendingInputs, { inputID, text, delivery, ...files }];
      state.info.title ||= titleFrom(text);
      state.info.workedAt = time;
      break;
    }
    case 'input.withdrawn':
      state.pendingInputs = state.pendingInputs.filter(({ inputID }) => inputID !== event.inputID);
      break;
    case 'input.taken': {
      const input = state.pendingInputs.find((pending) => pending.inputID === event.inputID);
      if (!input) break;
      state.pendingInputs = state.pendingInputs.filter((other) => other !== input);
      state.tainted ||= event.untrusted === true;
      state.rewinds &&= undefined;
      const { inputID, text, attach, uploads } = input;
      const expanded = event.text !== undefined && { text: event.text, typed: text };
      state.messages.push({
        id: inputID,
        turnID,
        time,
        role: 'user',
        text,
        ...(attach && { attach }),
        ...(uploads && { uploads }),
        ...expanded,
        ...(event.pinned && { pinned: event.pinned }),
      });
      break;
    }
    case 'input.attached': {
      const index = state.messages.findLastIndex((message) => message.id === event.inputID);
      const message = state.messages[index];
      if (message?.role === 'user') state.messages[index] = { ...message, attachments: event.attachments };
      break;
    }
    case 'input.returned': {
      const { inputID, text } = event;
      const turn = state.turns.at(-1);
      state.pendingInputs = state.pendingInputs.filter((input) => input.inputID !== inputID);
      updateTurn(state, turn?.id, { returnedInputs: [...(turn?.returnedInputs ?? []), { inputID, text }] });
      break;
    }
    case 'turn.started':
      state.turns.push(newTurn(event.turnID, time));
      state.jobs &&= state.jobs.filter(({ status }) => status === 'running');
      if (state.plan && !state.plan.building) state.plan = undefined;
      break;
    case 'context.added':
      state.messages.push({ id, turnID, time, role: 'context', text: event.text, keys: event.keys });
      break;
    case 'context.compacted': {
      const { summary: text, firstKeptID, attachments } = event;
      state.messages.push({
        id,
        turnID,
        time,
        role: 'summary',
        text,
        firstKeptID,
        ...(attachments && { attachments }),
      });
      state.epoch += 1;
      state.rewinds &&= undefined;
      state.contextTokens = 0;
      state.retry = undefined;
      spend(state, event.usage, 0);
      break;
    }
    case 'step.finished':
      state.messages.push({
        id: event.messageID,
        turnID,
        time,
        role: 'assistant',
        parts: event.parts,
        ...(event.model && { model: event.model }),
      });
      state.contextTokens = event.contextTokens ?? state.contextTokens;
      state.retry = undefined;
      spend(state, event.usage, 1);
      break;
    case 'step.retrying':
      state.retry = {
        attempt: event.attempt,
        maxRetries: event.maxRetries,
        reason: event.reason,
        retryAt: time + event.delayMs,
      };
      break;
    case 'tool.started':
      updateCall(state.messages, event.callID, { started: true });
      break;
    case 'tool.finished':
      updateCall(state.messages, event.callID, { result: event.result });
      state.pendingPermissions = state.pendingPermissions.filter(({ callID }) => callID !== event.callID);
      state.tainted ||= event.result.untrusted === true;
      break;
    case 'subagent.updated':
      updateCall(state.messages, event.callID, { subagentID: event.sessionID });
      spend(state, event.usage, event.steps ?? 0);
      state.tainted ||= event.tainted === true;
      break;
    case 'job.updated': {
      const { jobs = [] } = state;
      const index = jobs.findIndex((job) => job.id === event.job.id);
      state.jobs = index < 0 ? [...jobs, event.job] : jobs.with(index, event.job);
      break;
    }
    case 'shell.started': {
      const { callID, command } = event;
      state.messages.push({ id: callID, time, role: 'shell', command, text: shellText(command) });
      state.info.title ||= titleFrom(`!${command}`);
      state.info.workedAt = time;
      break;
    }
    case 'shell.finished': {
      const { callID, output, exitCode } = event;
      const index = state.messages.findLastIndex((message) => message.id === callID);
      const message = state.messages[index];
      if (message?.role === 'shell')
        state.messages[index] = { ...message, output, exitCode, text: shellText(message.command, event) };
      break;
    }
    case 'plan.updated':
      state.plan = event.plan;
      break;
    case 'permission.asked':
      state.pendingPermissions = [...state.pendingPermissions, event.request];
      break;
    case 'permission.replied':
      state.pendingPermissions = state.pendingPermissions.filter((request) => request.id !== event.requestID);
      break;
    case 'todos.updated':
      state.todos = event.todos;
      break;
    case 'changes.started':
      updateTurn(state, turnID, { hasRecord: true });
      break;
    case 'snapshot.taken':
      updateTurn(state, turnID, { snapshotBefore: event.snapshotID });
      break;
    case 'verification.finished':
      updateTurn(state, turnID, { verification: event.verification });
      break;
    case 'notice':
      state.messages.push({ id, turnID, time, role: 'notice', level: event.level, text: event.text });
      break;
    case 'turn.finished': {
      const { status, summary, files, duringCommand, unsure, unrecorded, snapshotID: snapshotAfter } = event;
      const undoable = event.undoable ?? (snapshotAfter ? true : undefined);
      updateTurn(state, event.turnID, {
        status,
        summary,
        files,
        duringCommand,
        undoable,
        unsure,
        unrecorded,
        snapshotAfter,
      });
      state.pendingPermissions = [];
      if (state.plan?.building && status === 'done') state.plan = undefined;
      state.retry = undefined;
      break;
    }
    case 'restore.started': {
      const { undoID, laterTurnIDs, redo } = event;
      state.info.workedAt = time;
      state.restoring = { undoID, turnID: event.turnID, laterTurnIDs, redo };
      break;
    }
    case 'turn.undone': {
      const { undoID, laterTurnIDs } = event;
      const paths = event.files.map(({ path }) => path);
      if (undoID)
        state.undos = [...(state.undos ?? []), { undoID, turnID: event.turnID, laterTurnIDs, paths, time }];
      for (const each of [event.turnID, ...(laterTurnIDs ?? [])])
        updateTurn(state, each, { undone: !event.partial });
      state.restoring = undefined;
      break;
    }
    case 'turn.redone': {
      const { laterTurnIDs = [] } = state.undos?.find(({ undoID }) => undoID === event.undoID) ?? {};
      state.undos = state.undos?.filter(({ undoID }) => undoID !== event.undoID);
      for (const each of [event.turnID, ...laterTurnIDs]) updateTurn(state, each, { undone: false });
      state.restoring = undefined;
      break;
    }
    default:
      // A type from a later release is passed over. One of ours that has no case here fails to compile.
      event satisfies never;
  }
}

/** The turn in progress, if there is one. */
export function runningTurn(state: SessionState): Turn | undefined {
  const turn = state.turns.at(-1);
  return turn?.status === 'running' ? turn : undefined;
}

function newTurn(id: string, startedAt: number): Turn {
  return {
    id,
    status: 'running',
    startedAt,
    summary: '',
    steps: 0,
    usage: NO_USAGE,
    files: [],
    undone: false,
  };
}

function shellText(
  command: string,
  { output = '', exitCode }: { output?: string; exitCode?: number } = {},
): string {
  const end = exitCode === undefined ? 'It did not finish' : `Its exit code was ${exitCode}`;
  return `The user ran this command themselves. ${end}.\n$ ${command}\n${output}`;
}

function titleFrom(input: string): string {
  const line = cutText(input.trimStart(), 1000).replace(/\s+/g, ' ').trimEnd();
  return line.length > TITLE_MAX_CHARS ? `${cutText(line, TITLE_MAX_CHARS - 1)}…` : line;
}

/** Steps in older logs do not name their model, so they are marked with it when the session moves to another. */
function creditSteps(state: SessionState): void {
  const { modelID: model } = state.info;
  if (!model) return;
  state.messages = state.messages.map((message) =>
    message.role === 'assistant' && !message.model ? { ...message, model } : message,
  );
}

function spend(state: SessionState, usage: Usage | undefined, steps: number): void {
  state.usage = addUsage(state.usage, usage);
  const turn = runningTurn(state);
  if (turn) updateTurn(state, turn.id, { usage: addUsage(turn.usage, usage), steps: turn.steps + steps });
}

function updateTurn(state: SessionState, turnID: string | undefined, change: Partial<Turn>): void {
  const index = state.turns.findLastIndex(({ id }) => id === turnID);
  const turn = state.turns[index];
  if (turn) state.turns[index] = { ...turn, ...change };
}

function updateCall(messages: Message[], callID: string, change: Partial<ToolCall>): void {
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index];
    if (message?.role !== 'assistant') continue;
    const position = message.parts.findIndex((part) => part.type === 'tool-call' && part.callID === callID);
    const call = message.parts[position];
    if (call?.type !== 'tool-call') continue;
    messages[index] = { ...message, parts: message.parts.with(position, { ...call, ...change }) };
    return;
  }
}
