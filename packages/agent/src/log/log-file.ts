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

/** Opens a log for appending. `bytes` is its content, and anything past `validBytes` is moved to a side file. */
export function openLogFile(file: string, bytes: Buffer, validBytes: number): LogFile {
  if (validBytes < bytes.length) {
    writeFileSync(`${file}.tail-${Date.now()}`, bytes.subarray(validBytes), { mode: 0o600 });
  }
  const descriptor = openSync(file, 'a', 0o600);
  let size = validBytes;
  // A cut can fall between a whole record and its line end.
  let separator = size > 0 && bytes[size - 1] !== 0x0a ? '\n' : '';
  if (validBytes < bytes.length) ftruncateSync(descriptor, size);

  return {
    get size() {
      return size;
    },
    append(event) {
      const record = Buffer.from(separator + formatRecord(event));
      try {
        appendFileSync(descriptor, record);
        // A plain write survives a killed process. Only a power cut needs fsync, which is too slow to do for each
        // event.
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
