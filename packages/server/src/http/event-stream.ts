import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS, type StreamEvent } from '@kerf/protocol';

/** A client that reads nothing for this long is disconnected. It loses nothing, as it can resume from the log. */
const STALL_MAX_MS = 60_000;

/** Sends events as SSE, taking the next only when the socket has room for it. */
export async function streamEvents(
  response: ServerResponse,
  follow: (signal: AbortSignal) => AsyncIterable<StreamEvent>,
  encode: (event: StreamEvent) => string,
): Promise<void> {
  if (response.destroyed) return;
  const gone = new AbortController();
  const { signal } = gone;
  response.once('close', () => gone.abort());
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  response.write(':\n\n');
  const heartbeat = setInterval(() => response.writableNeedDrain || response.write(':\n\n'), HEARTBEAT_MS);
  try {
    for await (const event of follow(signal)) {
      const id = 'seq' in event ? `id: ${event.seq}\n` : '';
      if (response.write(`${id}data: ${escapeLineBreaks(encode(event))}\n\n`)) continue;
      const stall = setTimeout(() => response.destroy(), STALL_MAX_MS);
      await once(response, 'drain', { signal }).finally(() => clearTimeout(stall));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}

/** JSON does not escape these characters, but the line readers of Node and Python split at them. */
function escapeLineBreaks(json: string): string {
  return json.replace(
    /[\u0085\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
