import { ConfigError } from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import type { SendRequest } from '../provider.ts';
import { ERROR_BODY_MAX_BYTES, startOf } from './http-request.ts';
import { bodyOf, notEventsError } from './response-body.ts';

const LISTING_MAX_BYTES = 32 * 1024 * 1024;

/**
 * A `fetch` for the providers' SDKs. Node's own loads an HTTP parser in wasm at the first request, and takes about
 * twice the CPU time for each later one.
 */
export function httpFetch(send: SendRequest): typeof fetch {
  return async (address, { method = 'GET', headers, body, signal } = {}) => {
    const incoming = await send(String(address), {
      method,
      headers: Object.fromEntries(new Headers(headers)),
      body: body ? [body as string | Uint8Array] : [],
      signal: signal ?? undefined,
    }).catch((cause: unknown) => {
      throw cause instanceof ConfigError ? cause : new TypeError('fetch failed', { cause });
    });
    const { statusCode: status = 0, statusMessage: statusText, headers: received } = incoming;
    // A list of models is read whole too.
    const maxBytes = status >= 300 ? ERROR_BODY_MAX_BYTES : method === 'GET' ? LISTING_MAX_BYTES : undefined;
    let chunks: AsyncIterable<Buffer> = bodyOf(incoming);
    if (maxBytes) chunks = startOf(chunks, maxBytes);
    else if (!/event-?stream/i.test(received['content-type'] ?? '') && asksForEvents(String(address), body))
      chunks = await requireEvents(String(address), chunks);
    return new Response(ReadableStream.from(chunks), {
      status,
      statusText,
      headers: received as Record<string, string>,
    });
  };
}

/** Google's API says so in the address. */
function asksForEvents(url: string, body: unknown): boolean {
  return url.includes('alt=sse') || parseJson<{ stream?: unknown } | null>(String(body))?.stream === true;
}

/** The SDKs pass over whatever is not an event, and would report only that the reply broke off. */
async function requireEvents(url: string, body: AsyncIterable<Buffer>): Promise<AsyncIterable<Buffer>> {
  const iterator = body[Symbol.asyncIterator]();
  const { value: first = Buffer.alloc(0) } = await iterator.next();
  async function* whole(): AsyncGenerator<Buffer> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  if (!notEventsError(url, first.toString())) return whole();
  const { text } = process.getBuiltinModule('node:stream/consumers');
  throw notEventsError(url, await text(startOf(whole(), ERROR_BODY_MAX_BYTES)));
}
