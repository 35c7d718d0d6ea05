import { type Redactor, redactBytes, settledLength } from '@kerf/sandbox/secrets';
import { plainText } from './plain-text.ts';

/** A part of a stream, and the offset at which it lies. */
export interface Held {
  bytes: Uint8Array;
  offset: number;
}

export interface Window {
  start: number;
  end: number;
  /** Whether the stream ends with the bytes that are held, and was not cut short. */
  complete: boolean;
}

/** How many bytes to hold on each side of a window, so that no secret or character is split unseen. */
export function marginOf(redactor: Redactor | undefined): number {
  return (redactor?.reach ?? 0) + 4;
}

/** The text in a window of a stream, redacted and plain, and the offset from which to read on. */
export function excerpt(
  redactor: Redactor | undefined,
  { bytes, offset }: Held,
  window: Window,
): { text: string; end: number } {
  const first = window.start === 0 ? 0 : characterStart(bytes, window.start - offset);
  const limit = Math.min(
    window.end - offset,
    window.complete ? bytes.length : settledLength(redactor, bytes),
  );
  const end = Math.max(first, window.complete && limit === bytes.length ? limit : characterEnd(bytes, limit));
  return {
    text: plainText(redactBytes(redactor, bytes, { start: first, end }).toString()),
    end: offset + end,
  };
}

const continues = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** The first offset from `offset` that is not inside a UTF-8 character. */
function characterStart(bytes: Uint8Array, offset: number): number {
  let start = offset;
  while (start < offset + 3 && continues(bytes[start])) start++;
  return start;
}

/** The last offset up to `offset` before which no UTF-8 character is unfinished. */
function characterEnd(bytes: Uint8Array, offset: number): number {
  for (let back = 1; back <= Math.min(3, offset); back++) {
    const byte = bytes[offset - back] ?? 0;
    // A first byte has a leading one for each byte of its character.
    if (!continues(byte)) return Math.clz32(~byte << 24) > back ? offset - back : offset;
  }
  return offset;
}
