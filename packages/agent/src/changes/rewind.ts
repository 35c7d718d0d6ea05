import { nameFiles } from '@kerf/sandbox/changes';
import {
  applyEvents,
  emptyState,
  type SessionEvent,
  type SessionState,
  stands,
  type Turn,
  undoneFiles,
  ValidationError,
} from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import type { RewindOptions, RewindResult, UndoOptions, UndoResult } from '../session/contract.ts';
import type { ChangePlace } from './turn-record.ts';
import { redoTurn, undoTurns } from './undo.ts';

/** The turns whose changes came after a message. A turn that the message only steered began before it. */
export function turnsAfter({ messages, turns }: SessionState, messageID: string): Turn[] {
  const { turnID } = messages.find(({ id }) => id === messageID) ?? {};
  const first = messages.find((message) => message.role === 'user' && message.turnID === turnID);
  const at = turns.findIndex(({ id }) => id === turnID);
  return turns.slice(first?.id === messageID ? at : at + 1).filter(stands);
}

/** Goes back to before a message. The files go first, since only they can refuse. */
export async function rewind(
  log: EventLog,
  { place, events }: { place(): Promise<ChangePlace>; events: readonly SessionEvent[] },
  { messageID, restore = 'both', ...options }: RewindOptions,
): Promise<RewindResult> {
  const message = log.state.messages.find(({ id }) => id === messageID);
  if (message?.role !== 'user')
    throw new ValidationError(
      `${JSON.stringify(messageID)} is not one of your messages in this conversation.`,
    );
  const [first, ...later] = turnsAfter(log.state, messageID).filter(({ undoable }) => undoable);
  const undo =
    restore !== 'conversation' && first
      ? await undoTurns(log, await place(), [first, ...later], options)
      : undefined;
  const result = { text: message.typed ?? message.text, undo };
  if (restore === 'files') return result;

  const taken = events.findIndex((event) => event.type === 'input.taken' && event.inputID === messageID);
  const started = events.findLastIndex(({ type }, at) => at < taken && type === 'turn.started');
  const before = applyEvents(emptyState(), events.slice(0, started));
  // The start of a turn drops a plan that was only on offer.
  const { plan } = before;
  const { todos, contextTokens } = applyEvents(before, events.slice(started, taken));
  const undoID = undo && log.state.undos?.at(-1)?.undoID;
  const differing = changedSince(log.state, messageID, message.time);
  log.append({ type: 'session.rewound', messageID, undoID, todos, contextTokens });
  if (plan) log.append({ type: 'plan.updated', plan });
  if (differing.length > 0) {
    const text = `The user went back to this point of the conversation. These files are not as they were then: ${nameFiles(differing)}. Read them again before you rely on them.`;
    log.append({ type: 'context.added', text });
  }
  return result;
}

/** The files that later turns left changed, and those of earlier turns that have been undone since. */
function changedSince(state: SessionState, messageID: string, time: number): string[] {
  const left = turnsAfter(state, messageID).flatMap(({ id, files }) => {
    const undone = undoneFiles(state, id);
    return files.map(({ path }) => path).filter((path) => !undone.has(path));
  });
  const earlier = new Set(state.turns.filter(({ startedAt }) => startedAt < time).map(({ id }) => id));
  earlier.delete(state.messages.find(({ id }) => id === messageID)?.turnID ?? '');
  const undone = (state.undos ?? []).filter((undo) => undo.time >= time && earlier.has(undo.turnID));
  return [...new Set([...left, ...undone.flatMap(({ paths }) => paths)])];
}

/** Takes back the last undo or rewind, whichever came later. A rewind's files and conversation return together. */
export async function redo(
  log: EventLog,
  place: ChangePlace,
  options: Omit<UndoOptions, 'only'>,
): Promise<UndoResult | undefined> {
  const [undo, rewound] = [log.state.undos?.at(-1), log.state.rewinds?.at(-1)];
  if (!rewound || (undo && undo.undoID !== rewound.undoID && undo.time > rewound.time))
    return redoTurn(log, place, options);
  const files = undo && undo.undoID === rewound.undoID ? await redoTurn(log, place, options) : undefined;
  log.append({ type: 'session.unrewound' });
  return { turnID: rewound.messages[0]?.turnID ?? '', files: [], notes: [], ...files, conversation: true };
}
