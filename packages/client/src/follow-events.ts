import { createCursor, HEARTBEAT_MS, routes, type StreamEvent } from '@kerf/protocol';
import { createParser } from 'eventsource-parser';
import { type ClientOptions, RequestError, send } from './connection.ts';

const FIRST_DELAY_MS = 50;
const MAX_DELAY_MS = 3000;
const IDLE_TIMEOUT_MS = 3 * HEARTBEAT_MS;

export interface EventsOptions {
  /** Leave out the events up to this `seq`. 0 by default. */
  after?: number;
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Called each time that the connection is made or lost. */
  onConnection?(connected: boolean): void;
}

/** A session's events, each once and in order, over as many connections as that takes. */
export async function* followEvents(
  client: ClientOptions,
  id: string,
  { after = 0, signal, onConnection }: EventsOptions,
): AsyncGenerator<StreamEvent> {
  const cursor = createCursor(after);
  let delayMs = FIRST_DELAY_MS;
  let connected: boolean | undefined;
  const report = (now: boolean): void => {
    if (now !== connected) onConnection?.(now);
    connected = now;
  };

  while (!signal?.aborted) {
    for await (const batch of readConnection(client, id, cursor.seq, signal)) {
      report(true);
      for (const data of batch) {
        const fresh = cursor.take(JSON.parse(data) as StreamEvent);
        if (signal?.aborted) return;
        if (!fresh) continue;
        delayMs = FIRST_DELAY_MS;
        yield fresh;
      }
    }
    if (signal?.aborted) return;
    report(false);
    await pause(delayMs * (0.5 + Math.random() / 2), signal);
    delayMs = Math.min(2 * delayMs, MAX_DELAY_MS);
  }
}

/** Yields the complete events in each chunk of one connection. It throws only errors that are not retryable. */
async function* readConnection(
  client: ClientOptions,
  id: string,
  after: number,
  outer: AbortSignal | undefined,
): AsyncGenerator<string[]> {
  const closer = new AbortController();
  const signal = outer ? AbortSignal.any([outer, closer.signal]) : closer.signal;
  const withIdleTimeout = <T>(work: Promise<T>): Promise<T> => {
    const timer = setTimeout(() => closer.abort(), IDLE_TIMEOUT_MS);
    return work.finally(() => clearTimeout(timer));
  };
  const batch: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => batch.push(data) });
  try {
    const call = { parameters: { id }, input: { after }, signal };
    const { body } = await withIdleTimeout(send(client, routes.events, call));
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      const { done, value } = await withIdleTimeout(reader.read());
      if (done) return;
      parser.feed(value);
      yield batch.splice(0);
    }
  } catch (error) {
    if (error instanceof RequestError && error.status !== undefined && error.status < 500) throw error;
  } finally {
    closer.abort();
  }
}

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });
}
