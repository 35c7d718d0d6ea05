import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';

const CONNECT_MS = 10_000;
const ERROR_BODY_MAX_BYTES = 1024 * 1024;

/**
 * Posts to a model endpoint. Node's own `fetch` and undici both load an HTTP parser in wasm at the first request,
 * and take about twice the CPU time for each later one. No redirect is followed, since the key would go with it.
 */
export const httpFetch: typeof fetch = async (address, { method, headers, body, signal } = {}) => {
  const url = new URL(String(address));
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  const outgoing = request(url, {
    method,
    headers: Object.fromEntries(new Headers(headers)),
    signal: signal ?? undefined,
    timeout: CONNECT_MS,
  });
  outgoing.on('timeout', () => {
    if (outgoing.socket?.connecting) outgoing.destroy(new Error(`no connection in ${CONNECT_MS / 1000} s`));
  });
  // An error after the headers also ends the body, and is handled by its reader.
  outgoing.on('error', () => {}).end(body);
  const [incoming] = (await once(outgoing, 'response').catch((cause: unknown) => {
    throw new TypeError('fetch failed', { cause });
  })) as [IncomingMessage];
  const { statusCode: status = 0, statusMessage: statusText, headers: received } = incoming;
  return new Response(ReadableStream.from(status < 300 ? incoming : startOf(incoming)), {
    status,
    statusText,
    headers: received as Record<string, string>,
  });
};

/** The AI SDK reads the whole body of an error, however long it is. */
async function* startOf(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let length = 0;
  for await (const chunk of body) {
    yield chunk;
    length += chunk.length;
    if (length > ERROR_BODY_MAX_BYTES) return;
  }
}
