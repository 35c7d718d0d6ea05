/** Room for a 5 MiB image twice over, since servers repeat it in the structured result. */
export const MESSAGE_MAX_BYTES: number = 16 * 1024 * 1024;

/** Whether the SDK has closed a stdio transport over a message's size. Its error has no code. */
export function isTooLarge(message: string): boolean {
  return message.includes('exceeded maximum size');
}

/** A `fetch` whose reply fails once one message in it passes the limit. The SDK would hold a message of any size. */
export function limitedFetch(onTooLarge?: () => void): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
    if (!response.body) return response;
    const isEventStream = response.headers.get('content-type')?.includes('text/event-stream');
    let bytes = 0;
    let recent = '';
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        // A blank line ends an event, and may lie across two chunks.
        recent = isEventStream ? recent.slice(-2) + Buffer.from(chunk).toString('latin1') : '';
        bytes = /\n\r?\n/.test(recent) ? 0 : bytes + chunk.length;
        if (bytes > MESSAGE_MAX_BYTES) {
          onTooLarge?.();
          throw new Error('The server sent a message of over 16 MiB.');
        }
        controller.enqueue(chunk);
      },
    });
    const limited = new Response(response.body.pipeThrough(counter), response);
    // The SDK judges a redirect by the response's address, which a new one lacks.
    return Object.defineProperty(limited, 'url', { value: response.url });
  };
}
