import type { Workspace } from '../workspace.ts';
import { createRedactor, REDACTED, type Redactor, redactorOf, type Span } from './redactor.ts';

const MARK = Buffer.from(REDACTED);

/** A `Buffer` that shares the memory of `bytes`. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/**
 * Redacts the part of `bytes` in `window`, and looks at the rest only to find secrets that cross its edges.
 * A mark goes to the window in which its secret starts, so windows laid end to end read as the whole does.
 */
export function redactBytes(
  redactor: Redactor | undefined,
  bytes: Uint8Array,
  window: Span = { start: 0, end: bytes.length },
): Buffer {
  const buffer = asBuffer(bytes);
  if (!redactor) return buffer.subarray(window.start, window.end);
  const pieces: Buffer[] = [];
  let position = window.start;
  for (const { start, end } of redactor.find(buffer)) {
    if (end <= window.start || start >= window.end) continue;
    if (start >= window.start) pieces.push(buffer.subarray(position, start), MARK);
    position = end;
  }
  return Buffer.concat([...pieces, buffer.subarray(position, window.end)]);
}

/**
 * Makes a filter for one stream. It gives each chunk with the secrets replaced, less any end that may start one.
 * Called with no chunk, it gives what it held back.
 */
export function streamRedactor(secrets: readonly string[]): (chunk?: Uint8Array) => Uint8Array {
  const redactor = createRedactor(secrets);
  // With a NUL between its characters, a secret is also found in UTF-16.
  const forms = secrets
    .flatMap((secret) => [secret, [...secret].join('\0')])
    .map((form) => Buffer.from(form).toString('latin1'));
  let rest: Uint8Array = new Uint8Array();
  return (chunk) => {
    const bytes = redactBytes(redactor, chunk ? Buffer.concat([rest, chunk]) : rest);
    const end = chunk ? bytes.subarray(-redactor.reach).toString('latin1') : '';
    const cut = bytes.length - end.length + Math.min(...forms.map((form) => startOfPartial(end, form)));
    rest = bytes.subarray(cut);
    return bytes.subarray(0, cut);
  };
}

/** Where the longest end of `text` that could grow into `secret` starts. */
export function startOfPartial(text: string, secret: string): number {
  let start = Math.max(0, text.length - secret.length);
  while (!secret.startsWith(text.slice(start))) start += 1;
  return start;
}

/** Reads a range of a file with no part of a secret in it, wherever the range starts and ends. */
export async function readRedacted(workspace: Workspace, path: string, range: Span): Promise<Buffer> {
  const redactor = redactorOf(workspace);
  const reach = redactor?.reach ?? 0;
  const offset = Math.max(0, range.start - reach);
  const bytes = await workspace.readBytes(path, { offset, length: range.end + reach - offset });
  return redactBytes(redactor, bytes, { start: range.start - offset, end: range.end - offset });
}

/**
 * How much of a stream that is still growing may be shown: all but a last word, which may yet become a
 * secret. Holding back only what starts like one would let a caller guess it a character at a time.
 */
export function settledLength(redactor: Redactor | undefined, bytes: Uint8Array): number {
  const least = Math.max(0, bytes.length - (redactor?.reach ?? 0));
  let length = bytes.length;
  while (length > least && !redactor?.separators.includes(bytes[length - 1] ?? 0)) length--;
  return length;
}
