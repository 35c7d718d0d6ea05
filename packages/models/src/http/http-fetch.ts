import { once } from 'node:events';
import type * as http from 'node:http';
import type { Environment } from '../provider.ts';
import { proxyAgent } from './proxy.ts';

const CONNECT_MS = 10_000;
const ERROR_BODY_MAX_BYTES = 1024 * 1024;
const LISTING_MAX_BYTES = 32 * 1024 * 1024;

/**
 * A `fetch` for model endpoints, which adds `query` to each request. Node's own `fetch` loads an HTTP parser in wasm
 * at the first request, and takes about twice the CPU time for each later one. No redirect is followed, since the key
 * would go with it. A body may be a list of buffers, which spares joining them.
 */
export function httpFetch(env: Environment, query = new URLSearchParams()): typeof fetch {
  return async (address, { method = 'GET', headers, body, signal } = {}) => {
    const url = new URL(String(address));
    for (const [name, value] of query) url.searchParams.set(name, value);
    const { request } = process.getBuiltinModule(
      url.protocol === 'https:' ? 'node:https' : 'node:http',
    ) as typeof http;
    const outgoing = request(url, {
      method,
      headers: Object.fromEntries(new Headers(headers)),
      signal: signal ?? undefined,
      timeout: CONNECT_MS,
      agent: await proxyAgent(url, env),
    });
    outgoing.on('timeout', () => {
      if (outgoing.socket?.connecting) outgoing.destroy(new Error(`no connection in ${CONNECT_MS / 1000} s`));
    });
    // An error after the headers have come also ends the body, and is reported there.
    outgoing.on('error', () => {});
    if (Array.isArray(body)) {
      outgoing.setHeader(
        'content-length',
        body.reduce((sum, { length }) => sum + length, 0),
      );
      outgoing.cork();
      for (const part of body) outgoing.write(part);
      outgoing.end();
    } else outgoing.end(body);
    const [incoming] = (await once(outgoing, 'response').catch((cause: unknown) => {
      throw new TypeError('fetch failed', { cause });
    })) as [http.IncomingMessage];
    const { statusCode: status = 0, statusMessage: statusText, headers: received } = incoming;
    // An error's body and a list of models are each read whole, however long they are.
    const maxBytes = status >= 300 ? ERROR_BODY_MAX_BYTES : method === 'GET' ? LISTING_MAX_BYTES : undefined;
    return new Response(ReadableStream.from(maxBytes ? startOf(incoming, maxBytes) : incoming), {
      status,
      statusText,
      headers: received as Record<string, string>,
    });
  };
}

async function* startOf(body: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Buffer> {
  let length = 0;
  for await (const chunk of body) {
    yield chunk;
    length += chunk.length;
    if (length > maxBytes) return;
  }
}
