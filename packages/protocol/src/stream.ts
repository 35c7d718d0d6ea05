import type { DeltaEvent } from '@kerf/schema';
import type { Delta, StreamEvent } from './bodies.ts';

const OUTPUT_KEPT_CHARS = 32 * 1024;

/**
 * The deltas that no lasting event has yet replaced, after `event`: one for each reply or command, joined.
 * Of a command's long output only the end is kept.
 */
export function joinDeltas(deltas: readonly Delta[], event: StreamEvent): readonly Delta[] {
  switch (event.type) {
    case 'text.delta':
    case 'reasoning.delta':
    case 'output.delta': {
      const earlier = deltas.find((delta) => sameSource(delta, event));
      if (!earlier) return [...deltas, bounded(event)];
      const follows = endOf(earlier) === event.offset;
      const joined = bounded(follows ? { ...earlier, text: earlier.text + event.text } : event);
      return deltas.map((delta) => (delta === earlier ? joined : delta));
    }
    case 'step.finished':
    case 'step.retrying':
      return deltas.filter(({ type }) => type === 'output.delta');
    case 'tool.finished':
      return deltas.filter((delta) => delta.type !== 'output.delta' || delta.callID !== event.callID);
    case 'turn.finished':
      return [];
    default:
      return deltas;
  }
}

/** How much of the text that `delta` belongs to has come so far. */
export function lengthSoFar(deltas: readonly Delta[], delta: DeltaEvent): number {
  const earlier = deltas.find((other) => sameSource(other, delta));
  return earlier ? endOf(earlier) : 0;
}

function endOf(delta: Delta): number {
  return delta.offset + delta.text.length;
}

function sameSource(a: DeltaEvent, b: DeltaEvent): boolean {
  const source = (delta: DeltaEvent): string => ('callID' in delta ? delta.callID : delta.messageID);
  return a.type === b.type && source(a) === source(b);
}

function bounded(delta: Delta): Delta {
  // Slicing copies the text, so it is done only at twice the limit.
  if (delta.type !== 'output.delta' || delta.text.length <= 2 * OUTPUT_KEPT_CHARS) return delta;
  const text = delta.text.slice(-OUTPUT_KEPT_CHARS).replace(/^[\uDC00-\uDFFF]/, '');
  return { ...delta, offset: endOf(delta) - text.length, text };
}

/** A reader's place in a session's stream. */
export interface Cursor {
  /** The `seq` of the last stored event that was read. */
  readonly seq: number;
  /** Advances past `event`, and returns the part of it that has not been seen, if any. */
  take(event: StreamEvent): StreamEvent | undefined;
}

/** Starts a cursor after this `seq`. It drops what a reconnection sends again. */
export function createCursor(after: number): Cursor {
  let seq = after;
  let deltas: readonly Delta[] = [];

  function unseen(event: StreamEvent): StreamEvent | undefined {
    if ('seq' in event) return event.seq > seq ? event : undefined;
    // A later release may add live events that carry no text.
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
