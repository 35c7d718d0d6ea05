const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface GatheredOutput {
  add(chunk: Buffer): void;
  text(encoding?: BufferEncoding): string;
}

/** One stream of an `exec`, up to its limit. `onOverflow` is called for each chunk that goes past that. */
export function gatherOutput(maxBytes: number | undefined, onOverflow: () => void): GatheredOutput {
  const chunks: Buffer[] = [];
  let room = maxBytes ?? MAX_OUTPUT_BYTES;
  return {
    add(chunk) {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) onOverflow();
    },
    text: (encoding) => Buffer.concat(chunks).toString(encoding),
  };
}
