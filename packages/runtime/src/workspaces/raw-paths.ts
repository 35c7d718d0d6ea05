import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { toRaw } from '@kerf/sandbox/files';
import { unlessThrown } from '@kerf/schema/parse';

/** The path of a raw name in a folder, as bytes, which reach a file whose name is not UTF-8 too. */
export function rawPath(folder: string, name: string): Buffer {
  return Buffer.from(join(toRaw(folder), name), 'latin1');
}

/** Whether it exists, with no link on the way. */
export function isRealPath(path: Buffer): boolean {
  return unlessThrown(() => realpathSync.native(path, 'buffer').equals(path)) ?? false;
}
