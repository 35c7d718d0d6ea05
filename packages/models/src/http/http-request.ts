import type * as http from 'node:http';
import { urlToHttpOptions } from 'node:url';
import type { Environment, SendRequest } from '../provider.ts';
import { proxyAgent } from './proxy.ts';

const CONNECT_MS = 10_000;
/** An error's body is read whole, so its length needs a limit. */
export const ERROR_BODY_MAX_BYTES: number = 1024 * 1024;

/** Sends requests to a model endpoint, each with `query` added. No redirect is followed, since the key would go with it. */
export function httpRequest(env: Environment, query = new URLSearchParams()): SendRequest {
  let last: { address: string; url: URL; target: http.RequestOptions } | undefined;
  return async (address, { method, headers, body, signal }) => {
    if (last?.address !== address) {
      const url = new URL(address);
      for (const [name, value] of query) url.searchParams.set(name, value);
      // Node copies a request's options three times, so it gets only those that it needs.
      const { protocol, hostname, port, path } = urlToHttpOptions(url);
      last = { address, url, target: { protocol, hostname, port, path } };
    }
    const { url, target } = last;
    const { request } = process.getBuiltinModule(
      url.protocol === 'https:' ? 'node:https' : 'node:http',
    ) as typeof http;
    const agent = await proxyAgent(url, env);
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const outgoing = request({ ...target, method, headers, timeout: CONNECT_MS, agent }, resolve);
      // The option `signal` would also watch the request as a stream, which costs more than sending it.
      const abort = (): void => void outgoing.destroy(signal?.reason);
      signal?.addEventListener('abort', abort);
      outgoing.on('close', () => signal?.removeEventListener('abort', abort));
      outgoing.on('timeout', () => {
        if (outgoing.socket?.connecting)
          outgoing.destroy(new Error(`no connection in ${CONNECT_MS / 1000} s`));
      });
      // An error after the headers have come also ends the body, and is reported there.
      outgoing.on('error', reject);
      const length = body.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
      if (length > 0) outgoing.setHeader('content-length', length);
      for (const part of body) outgoing.write(part);
      outgoing.end();
    });
  };
}

/** A body's chunks, up to the one that passes `maxBytes`. */
export async function* startOf(body: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Buffer> {
  let length = 0;
  for await (const chunk of body) {
    yield chunk;
    length += chunk.length;
    if (length > maxBytes) return;
  }
}
