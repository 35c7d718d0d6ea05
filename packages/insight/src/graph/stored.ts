import { hash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { once } from '../memoize.ts';

/** Raise it whenever the scan or the graph of the same files would come out differently. */
const FORMAT = 2;
const SUM_CHARS = 40;

/** A map of plain JSON that is cached on disk. */
export interface Stored<Value> {
  load(): Promise<Map<string, Value>>;
  save(): Promise<void>;
}

/** Without a directory it lasts as long as the project. A cache that can't be read or written only costs time. */
export function stored<Value>(directory: string | undefined, key: string): Stored<Value> {
  const file = directory && join(directory, `imports-${FORMAT}-${hash('sha256', key).slice(0, 24)}.json`);
  const load = once(async (): Promise<Map<string, Value>> => {
    try {
      const bytes = file ? await readFile(file) : Buffer.alloc(0);
      const [sum, json] = [bytes.subarray(0, SUM_CHARS), bytes.subarray(SUM_CHARS)];
      return new Map(sum.toString() === hash('sha1', json) ? JSON.parse(json.toString()) : []);
    } catch {
      return new Map();
    }
  });
  async function save(): Promise<void> {
    if (!directory || !file) return;
    const partial = `${file}.${randomUUID()}`;
    const json = Buffer.from(JSON.stringify([...(await load())]));
    try {
      await mkdir(directory, { recursive: true, mode: 0o700 });
      await writeFile(partial, [hash('sha1', json), json], { mode: 0o600 });
      await rename(partial, file);
    } catch {
      await rm(partial, { force: true }).catch(() => {});
    }
  }
  return { load, save };
}
