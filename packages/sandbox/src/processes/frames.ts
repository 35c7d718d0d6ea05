import { randomBytes } from 'node:crypto';

/** The mark starts with a byte that is in no UTF-8 text, so text is never held back as the possible start of one. */
export function frameMark(token: string): Buffer {
  return Buffer.from(`\xc0${token}`, 'latin1');
}

export function newFrameMark(): { token: string; bytes: Buffer } {
  const token = randomBytes(12).toString('hex');
  return { token, bytes: frameMark(token) };
}

export interface FrameListener {
  data(chunk: Buffer): void;
  /** The bytes that followed the mark. */
  end(trailer: string): void;
}

/**
 * Splits a stream into replies, each ended by `mark` and a trailer of a fixed length. Bytes are passed on at once,
 * but for those that may be the start of a mark. The mark's first byte must not occur again in it.
 */
export function frameReader(
  mark: Buffer,
  trailerLength: number,
  listener: FrameListener,
): (chunk: Buffer) => void {
  const endLength = mark.length + trailerLength;
  let held: Buffer = Buffer.alloc(0);

  return (chunk) => {
    let rest = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    for (;;) {
      const found = rest.indexOf(mark);
      const dataLength = found >= 0 ? found : startOfPartialMark(rest, mark);
      if (dataLength > 0) listener.data(rest.subarray(0, dataLength));
      rest = rest.subarray(dataLength);
      if (found < 0 || rest.length < endLength) break;
      listener.end(rest.toString('latin1', mark.length, endLength));
      rest = rest.subarray(endLength);
    }
    held = rest;
  };
}

function startOfPartialMark(bytes: Buffer, mark: Buffer): number {
  const from = Math.max(0, bytes.length - mark.length);
  const found = bytes.subarray(from).lastIndexOf(mark.subarray(0, 1));
  if (found < 0) return bytes.length;
  const tail = bytes.subarray(from + found);
  return tail.equals(mark.subarray(0, tail.length)) ? from + found : bytes.length;
}
