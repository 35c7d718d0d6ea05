import {
  appendFileSync,
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import type { SessionEvent } from '@kerf/schema';
import { formatRecord } from './records.ts';

export interface LogFile {
  readonly size: number;
  append(event: SessionEvent): void;
  close(): void;
}

/** The bytes of a file from `start` to its end. */
export function readFrom(file: string, start: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - start));
    return bytes.subarray(0, readSync(descriptor, bytes, { position: start }));
  } finally {
    closeSync(descriptor);
  }
}

/** Opens a log to add to it. `bytes` is what it holds, and any past `soundBytes` are set aside. */
export function openLogFile(file: string, bytes: Buffer, soundBytes: number): LogFile {
  if (soundBytes < bytes.length) {
    writeFileSync(`${file}.tail-${Date.now()}`, bytes.subarray(soundBytes), { mode: 0o600 });
  }
  const descriptor = openSync(file, 'a', 0o600);
  let size = soundBytes;
  // A cut can fall between a whole record and its line end.
  let separator = size > 0 && bytes[size - 1] !== 0x0a ? '\n' : '';
  if (soundBytes < bytes.length) ftruncateSync(descriptor, size);

  return {
    get size() {
      return size;
    },
    append(event) {
      const record = Buffer.from(separator + formatRecord(event));
      try {
        appendFileSync(descriptor, record);
        // A write outlives a killed process. Flushing, for a power cut, is too slow to do for each event.
        if (event.type === 'turn.finished') fdatasyncSync(descriptor);
      } catch (error) {
        ftruncateSync(descriptor, size);
        throw error;
      }
      size += record.length;
      separator = '';
    },
    close: () => closeSync(descriptor),
  };
}
