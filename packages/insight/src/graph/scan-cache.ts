import { hash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { once } from '../remember.ts';
import type { Scan } from '../syntax/scan.ts';

/** Raise it whenever a scan of the same text would come out differently. */
const FORMAT = 1;

export type Scans = Map<string, { stamp: string; scan: Scan }>;

export interface ScanCache {
  load(): Promise<Scans>;
  save(): Promise<void>;
}

/** Without a directory it lasts as long as the project. A cache that can't be read or written only costs time. */
export function scanCache(directory: string | undefined, key: string): ScanCache {
  const file = directory && join(directory, `imports-${FORMAT}-${hash('sha256', key).slice(0, 24)}.json`);
  const load = once(async (): Promise<Scans> => {
    try {
      const text = file ? await readFile(file, 'utf8') : '';
      const [sum, json] = [text.slice(0, 40), text.slice(40)];
      return new Map(sum === hash('sha1', json) ? JSON.parse(json) : []);
    } catch {
      return new Map();
    }
  });
  async function save(): Promise<void> {
    if (!directory || !file) return;
    const partial = `${file}.${randomUUID()}`;
    const json = JSON.stringify([...(await load())]);
    try {
      await mkdir(directory, { recursive: true, mode: 0o700 });
      await writeFile(partial, hash('sha1', json) + json, { mode: 0o600 });
      await rename(partial, file);
    } catch {
      await rm(partial, { force: true }).catch(() => {});
    }
  }
  return { load, save };
}
