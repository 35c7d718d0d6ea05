import type { Readable } from 'node:stream';
import { APICallError } from '@ai-sdk/provider';
import { ConfigError } from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { createParser } from 'eventsource-parser';
import type { SendRequest } from '../provider.ts';
import { ERROR_BODY_MAX_BYTES, startOf } from './http-request.ts';
import { bodyOf, notEventsError } from './response-body.ts';

const EVENT_MAX_CHARS = 64 * 1024 * 1024;
/** The connection is paused while this many parts wait to be read. */
const QUEUE_MAX_PARTS = 256;

interface EventRequest {
  url: string;
  headers: Record<string, string | undefined>;
  body: readonly (string | Uint8Array)[];
  signal: AbortSignal | undefined;
}

/** Turns server-sent events into the parts of a stream. If it throws, the stream fails. */
export interface EventReader {
  read(data: string): void;
  end(): void;
}

/** Posts JSON, and streams what `openReader` makes of the reply's events. It fails as the AI SDK's own requests do. */
export async function postForEvents<Part>(
  send: SendRequest,
  { url, headers: given, body, signal }: EventRequest,
  openReader: (parts: ReadableStreamDefaultController<Part>) => EventReader,
): Promise<{ stream: ReadableStream<Part>; response: { headers: Record<string, string> } }> {
  const request = { url, requestBodyValues: undefined };
  function connectionError(cause: unknown): unknown {
    if (signal?.aborted) return signal.reason;
    if (cause instanceof ConfigError) return cause;
    const message = `The connection failed: ${messageOf(cause)}`;
    return new APICallError({ ...request, message, cause, isRetryable: true });
  }
  function throwConnectionError(cause: unknown): never {
    throw connectionError(cause);
  }

  const headers: Record<string, string> = { 'content-type': 'application/json' };
  for (const [name, value] of Object.entries(given)) if (value !== undefined) headers[name] = value;
  const incoming = await send(url, { method: 'POST', headers, body, signal }).catch(throwConnectionError);
  const { statusCode = 0, statusMessage = '' } = incoming;
  const responseHeaders = incoming.headers as Record<string, string>;
  const received = bodyOf(incoming);
  if (statusCode < 300) {
    const stream = partsOf(url, received, openReader, connectionError);
    return { stream, response: { headers: responseHeaders } };
  }

  const { text } = process.getBuiltinModule('node:stream/consumers');
  // The status says what is wrong, even where the body can't be read.
  const responseBody = await text(startOf(received, ERROR_BODY_MAX_BYTES)).catch((error: unknown) =>
    signal?.aborted ? throwConnectionError(error) : '',
  );
  const data = parseJson<{ error?: { message?: unknown } } | null>(responseBody);
  const message = typeof data?.error?.message === 'string' ? data.error.message : statusMessage;
  throw new APICallError({ ...request, message, statusCode, responseHeaders, responseBody, data });
}

function partsOf<Part>(
  url: string,
  incoming: Readable,
  openReader: (parts: ReadableStreamDefaultController<Part>) => EventReader,
  connectionError: (cause: unknown) => unknown,
): ReadableStream<Part> {
  function start(parts: ReadableStreamDefaultController<Part>): void {
    const reader = openReader(parts);
    /** The body so far, for as long as it has held no event. */
    let unread: string | undefined = '';
    const parser = createParser({
      maxBufferSize: EVENT_MAX_CHARS,
      onEvent({ data }) {
        unread = undefined;
        reader.read(data);
      },
      onError(error) {
        if (error.type === 'max-buffer-size-exceeded') throw error;
      },
    });
    function orFail(work: () => void): void {
      try {
        work();
      } catch (error) {
        parts.error(error);
        incoming.destroy();
      }
    }
    incoming
      .setEncoding('utf8')
      .on('data', (text: string) => {
        if (unread !== undefined && unread.length < ERROR_BODY_MAX_BYTES) unread += text;
        orFail(() => parser.feed(text));
        if ((parts.desiredSize ?? 0) <= 0) incoming.pause();
      })
      .on('end', () =>
        orFail(() => {
          const error = unread && notEventsError(url, unread);
          if (error) throw error;
          reader.end();
          parts.close();
        }),
      )
      .on('error', (cause) => parts.error(connectionError(cause)));
  }
  return new ReadableStream(
    { start, pull: () => void incoming.resume(), cancel: () => void incoming.destroy() },
    { highWaterMark: QUEUE_MAX_PARTS },
  );
}
