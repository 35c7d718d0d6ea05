import { type Redactor, redactBytes, settledLength } from '@kerf/sandbox/secrets';
import { characterEnd, characterStart } from './characters.ts';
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
