import {
  applyEvent,
  applyEvents,
  type DeltaEvent,
  type EventDraft,
  type EventOf,
  emptyState,
  LOG_FORMAT_VERSION,
  type SessionEvent,
  type SessionState,
} from '@kerf/schema';
import { createEventRedactor, type EventRedactor } from './redact-events.ts';
import type { SessionStore, StoredSession } from './store.ts';

export type Listener = (event: SessionEvent | DeltaEvent) => void;

/** A session's events, the state that they add up to, and its subscribers. */
export interface EventLog {
  readonly state: SessionState;
  readonly stored: Omit<StoredSession, 'append' | 'events'>;
  /** Stores the event, and then notifies subscribers. */
  append(draft: EventDraft): void;
  /** Sends a delta to subscribers without storing it. */
  emit(delta: DeltaEvent): void;
  subscribe(listener: Listener): () => void;
  /** From now on, these secrets are redacted from every event and delta. */
  hide(secrets: readonly string[]): void;
  /** Redacts text that is stored beside the log. */
  conceal(text: string): string;
  /** Redacts bytes that arrive in chunks. It is absent when there are no secrets. */
  readonly redactStream: EventRedactor['stream'] | undefined;
}

const CHECKPOINTS = new Set([
  'session.created',
  'session.updated',
  'session.forked',
  'context.compacted',
  'turn.finished',
]);

export function openEventLog({ events, ...stored }: StoredSession): EventLog {
  let state = applyEvents(emptyState(), events);
  const listeners = new Set<Listener>();
  const undelivered: (SessionEvent | DeltaEvent)[] = [];
  let isOlder =
    events.length > 0 && !events.some((event) => 'version' in event && event.version === LOG_FORMAT_VERSION);
  let redactor: EventRedactor | undefined;
  if (state.seq > 0) stored.checkpoint(state);

  function tell(event: SessionEvent | DeltaEvent): void {
    // A listener may append an event itself. That event is queued, so that all listeners get events in order.
    if (undelivered.push(event) > 1) return;
    for (const next of undelivered) {
      for (const listener of listeners) callListener(listener, next);
    }
    undelivered.length = 0;
  }

  return {
    get state() {
      return state;
    },
    stored,
    append(draft) {
      for (const rest of redactor?.release(draft) ?? []) if (rest.text) tell(rest);
      // The first event added to an older log raises its version, so that an older Kerf refuses it.
      const raised = isOlder && { version: LOG_FORMAT_VERSION };
      const event = {
        seq: state.seq + 1,
        time: Date.now(),
        ...raised,
        ...(redactor?.value(draft) ?? draft),
      };
      stored.append(event);
      isOlder = false;
      state = applyEvent(state, event);
      if (CHECKPOINTS.has(event.type)) stored.checkpoint(state);
      tell(event);
    },
    emit(delta) {
      const shown = redactor?.delta(delta) ?? delta;
      // An empty delta is a sign of life. One that was emptied is being held back as the start of a secret.
      if (shown.text || (delta.type === 'reasoning.delta' && !delta.text)) tell(shown);
    },
    hide(secrets) {
      redactor = createEventRedactor(secrets);
    },
    conceal: (text) => redactor?.value(text) ?? text,
    get redactStream() {
      return redactor?.stream;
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
    // A listener's error must not end the turn.
    process.emitWarning(error instanceof Error ? error : String(error));
  }
}

/** Starts the log of a new session, or with `parent` that of a subagent. */
export function startEventLog(
  store: SessionStore,
  sessionID: string,
  details: Pick<EventOf<'session.created'>, 'directory' | 'agent' | 'model' | 'effort' | 'sandbox' | 'title'>,
  parent?: EventLog,
): EventLog {
  const stored = store.create(sessionID);
  // A subagent's long results are kept with its parent's, where the parent's rules let it read them.
  const { directory, saveOutput, readOutput } = parent?.stored ?? stored;
  const log = openEventLog({ ...stored, directory, saveOutput, readOutput });
  const parentID = parent?.state.info.id;
  try {
    log.append({ type: 'session.created', version: LOG_FORMAT_VERSION, sessionID, parentID, ...details });
    return log;
  } catch (error) {
    log.stored.close();
    throw error;
  }
}
