import type { EventOf } from './events.ts';
import type { SessionState } from './state.ts';

/** Sets aside a message and all after it. They are kept in `rewinds` until the conversation moves on. */
export function rewind(state: SessionState, event: EventOf<'session.rewound'>): void {
  const { messageID, undoID, time } = event;
  const at = state.messages.findLastIndex(({ id }) => id === messageID);
  if (at < 0) return;
  const { todos, plan, contextTokens } = state;
  const messages = state.messages.splice(at);
  state.rewinds = [...(state.rewinds ?? []), { at, undoID, time, messages, todos, plan, contextTokens }];
  Object.assign(state, { todos: event.todos, plan: undefined, contextTokens: event.contextTokens });
  state.info.workedAt = time;
  state.epoch += 1;
}

/** Puts back what the last rewind set aside, ahead of anything that has been added since. */
export function unrewind(state: SessionState): void {
  const last = state.rewinds?.at(-1);
  if (!last) return;
  const { at, messages, todos, plan, contextTokens } = last;
  state.messages = [...state.messages.slice(0, at), ...messages, ...state.messages.slice(at)];
  Object.assign(state, { todos, plan, contextTokens, rewinds: state.rewinds?.slice(0, -1) });
  state.epoch += 1;
}
