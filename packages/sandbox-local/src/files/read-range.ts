import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import type { ByteRange } from '@kerf/sandbox';

export function assertRegular(stat: Stats): void {
  if (stat.isFile()) return;
  throw new Error(stat.isDirectory() ? 'it is a folder. Name a file in it.' : 'it is not a regular file.');
}

export function readRange(path: string, { offset = 0, length = Infinity }: ByteRange = {}): Uint8Array {
  // Without the flag, opening a named pipe would wait for a writer.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stat = fstatSync(file);
    assertRegular(stat);
    const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, stat.size - offset)));
    let filled = 0;
    while (filled < bytes.length) {
      const count = readSync(file, bytes, filled, bytes.length - filled, offset + filled);
      if (count === 0) break;
      filled += count;
    }
    return new Uint8Array(bytes.fill(0, filled).buffer, 0, filled);
  } finally {
    closeSync(file);
  }
}
