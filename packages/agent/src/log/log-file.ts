import { appendFileSync, closeSync, fdatasyncSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import type { SessionEvent } from '@kerf/schema';

export interface LogFile {
  readonly size: number;
  append(event: SessionEvent): void;
  close(): void;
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
      const record = Buffer.from(`${separator}${JSON.stringify(event)}\n`);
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
