import {
  applyEvent,
  applyEvents,
  type DeltaEvent,
  type EventDraft,
  emptyState,
  LOG_FORMAT_VERSION,
  type SessionEvent,
  type SessionState,
} from '@kerf/schema';
import { type Concealer, createConcealer } from './conceal.ts';
import type { StoredSession } from './store.ts';

export type Listener = (event: SessionEvent | DeltaEvent) => void;

/** A session's events, the state that they add up to, and those who watch them. */
export interface EventLog {
  readonly state: SessionState;
  readonly stored: Omit<StoredSession, 'append' | 'events'>;
  /** Stores the event before anyone hears of it. */
  append(draft: EventDraft): void;
  /** Passes a delta on without storing it. */
  emit(delta: DeltaEvent): void;
  subscribe(listener: Listener): () => void;
  /** From now on, these are replaced in every event and delta. */
  hide(secrets: readonly string[]): void;
  /** The same replacement, for text that is stored beside the log. */
  conceal(text: string): string;
  /** The same again, for bytes that come in chunks. Absent when there is nothing to hide. */
  readonly redactStream: Concealer['stream'] | undefined;
}

const CHECKPOINTS = new Set(['session.created', 'session.updated', 'context.compacted', 'turn.finished']);

export function openEventLog({ events, ...stored }: StoredSession): EventLog {
  let state = applyEvents(emptyState(), events);
  const listeners = new Set<Listener>();
  const untold: (SessionEvent | DeltaEvent)[] = [];
  let isOlder =
    events.length > 0 && !events.some((event) => 'version' in event && event.version === LOG_FORMAT_VERSION);
  let concealer: Concealer | undefined;
  if (state.seq > 0) stored.checkpoint(state);

  function tell(event: SessionEvent | DeltaEvent): void {
    // A listener may itself cause an event. That one waits, so that everyone hears them in order.
    if (untold.push(event) > 1) return;
    for (const next of untold) {
      for (const listener of listeners) callListener(listener, next);
    }
    untold.length = 0;
  }

  return {
    get state() {
      return state;
    },
    stored,
    append(draft) {
      for (const rest of concealer?.release(draft) ?? []) if (rest.text) tell(rest);
      // The first event added to an older log raises its version, so that an older Kerf refuses it.
      const raised = isOlder && { version: LOG_FORMAT_VERSION };
      const event = {
        seq: state.seq + 1,
        time: Date.now(),
        ...raised,
        ...(concealer?.value(draft) ?? draft),
      };
      stored.append(event);
      isOlder = false;
      state = applyEvent(state, event);
      if (CHECKPOINTS.has(event.type)) stored.checkpoint(state);
      tell(event);
    },
    emit(delta) {
      const shown = concealer?.delta(delta) ?? delta;
      if (shown.text) tell(shown);
    },
    hide(secrets) {
      concealer = createConcealer(secrets);
    },
    conceal: (text) => concealer?.value(text) ?? text,
    get redactStream() {
      return concealer?.stream;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

function callListener(listener: Listener, event: SessionEvent | DeltaEvent): void {
  try {
    listener(event);
  } catch (error) {
    // A watcher's fault must not end the turn that it watches.
    process.emitWarning(error instanceof Error ? error : String(error));
  }
}
