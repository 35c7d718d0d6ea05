import { createCursor, type Delta, joinDeltas, lengthSoFar, type StreamEvent } from '@kerf/protocol';
import type { DeltaEvent, SessionEvent } from '@kerf/schema';

/** One session's events, for any number of readers. Each pulls at its own pace, so none holds up the writer. */
export interface Feed {
  /** The last lasting event known. */
  readonly seq: number;
  readonly readers: number;
  publish(event: SessionEvent | DeltaEvent): void;
  /** Says that the log has reached `seq`, through events that were not published. */
  skipTo(seq: number): void;
  /** Every lasting event above `after` once and in order, with the deltas among them. */
  follow(after: number, signal: AbortSignal): AsyncGenerator<StreamEvent>;
  /** Ends each stream once it has caught up. */
  end(): void;
}

/** A reader that falls more than `capacity` events behind goes back to the log, so nothing queues for it. */
export function createFeed(readLog: (after: number) => Promise<SessionEvent[]>, capacity = 256): Feed {
  const recent: StreamEvent[] = [];
  const listeners = new Set<() => void>();
  /** The position of `recent[0]` among all the events ever published. */
  let first = 0;
  let seq = 0;
  let deltas: readonly Delta[] = [];
  let ended = false;

  function wakeAll(): void {
    for (const wake of listeners) wake();
  }

  function skipTo(latest: number): void {
    if (latest <= seq) return;
    seq = latest;
    deltas = [];
    first += recent.splice(0).length + 1;
    wakeAll();
  }

  function publish(event: SessionEvent | DeltaEvent): void {
    if ('seq' in event) {
      if (event.seq <= seq) return;
      skipTo(event.seq - 1);
      seq = event.seq;
    }
    const placed = 'seq' in event ? event : { ...event, offset: lengthSoFar(deltas, event) };
    deltas = joinDeltas(deltas, placed);
    recent.push(placed);
    const excess = recent.length - (listeners.size > 0 ? capacity : 0);
    if (excess > 0) first += recent.splice(0, excess).length;
    wakeAll();
  }

  /** The events that a reader at `after` has missed, as of this call. */
  async function backlog(after: number): Promise<StreamEvent[]> {
    const [last, unfinished] = [seq, deltas];
    const held = recent.filter((event) => 'seq' in event && event.seq > after);
    if (after + held.length >= last) return [...held, ...unfinished];
    const logged = await readLog(after);
    return [...logged.filter((event) => event.seq <= last), ...unfinished];
  }

  async function* follow(after: number, signal: AbortSignal): AsyncGenerator<StreamEvent> {
    const cursor = createCursor(after);
    let position = -1;
    let resume = (): void => {};
    const wake = (): void => resume();
    listeners.add(wake);
    signal.addEventListener('abort', wake);
    try {
      while (!signal.aborted) {
        const behind = position < first;
        const unread = behind ? backlog(cursor.seq) : recent.slice(position - first);
        position = first + recent.length;
        for (const event of await unread) {
          const fresh = cursor.take(event);
          if (fresh) yield fresh;
        }
        if (position < first + recent.length) continue;
        if (ended || signal.aborted) return;
        await new Promise<void>((resolve) => {
          resume = resolve;
        });
      }
    } finally {
      listeners.delete(wake);
      signal.removeEventListener('abort', wake);
    }
  }

  return {
    get seq() {
      return seq;
    },
    get readers() {
      return listeners.size;
    },
    publish,
    skipTo,
    follow,
    end() {
      ended = true;
      wakeAll();
    },
  };
}
