import { ConfigError } from '@kerf/schema';
import type { SendRequest } from '../provider.ts';
import { ERROR_BODY_MAX_BYTES, startOf } from './http-request.ts';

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
    return new Response(ReadableStream.from(maxBytes ? startOf(incoming, maxBytes) : incoming), {
      status,
      statusText,
      headers: received as Record<string, string>,
    });
  };
}
