import type { Delta, StreamEvent } from './bodies.ts';
import { joinDeltas, lengthSoFar } from './deltas.ts';

/** A reader's place in a session's stream. */
export interface Cursor {
  /** The last lasting event taken. */
  readonly seq: number;
  /** Moves past `event`, and gives the part of it that is new, if any is. */
  take(event: StreamEvent): StreamEvent | undefined;
}

export function createCursor(after: number): Cursor {
  let seq = after;
  let deltas: readonly Delta[] = [];

  function unseen(event: StreamEvent): StreamEvent | undefined {
    if ('seq' in event) return event.seq > seq ? event : undefined;
    // A live event of a later release may be no piece of text.
    if (event.offset === undefined) return event;
    const repeated = lengthSoFar(deltas, event) - event.offset;
    if (repeated <= 0) return event;
    const text = event.text.slice(repeated);
    return text ? { ...event, offset: event.offset + repeated, text } : undefined;
  }

  return {
    get seq() {
      return seq;
    },
    take(event) {
      const fresh = unseen(event);
      if (!fresh) return undefined;
      if ('seq' in fresh) seq = fresh.seq;
      deltas = joinDeltas(deltas, fresh);
      return fresh;
    },
  };
}
