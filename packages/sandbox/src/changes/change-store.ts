import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { SandboxError } from '@kerf/schema';

/** Keeps records of changes, and the bytes that they name. A write is whole or absent, even after a kill. */
export interface ChangeStore {
  has(name: string): boolean;
  read(name: string): Buffer | undefined;
  write(name: string, data: Uint8Array | string): void;
  remove(name: string): void;
}

/** A store in a folder of this host, or in memory when none is given. */
export function openChangeStore(directory?: string): ChangeStore {
  if (directory === undefined) {
    const kept = new Map<string, Buffer>();
    return {
      has: (name) => kept.has(name),
      read: (name) => kept.get(name),
      write: (name, data) => kept.set(name, Buffer.from(data)),
      remove: (name) => kept.delete(name),
    };
  }
  // Names come back from logs on disk.
  const pathOf = (name: string): string => join(directory, encodeURIComponent(name));
  return {
    has: (name) => existsSync(pathOf(name)),
    read: (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name)) : undefined),
    write(name, data) {
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      const draft = pathOf(`draft-${process.pid}`);
      writeFileSync(draft, data, { mode: 0o600 });
      renameSync(draft, pathOf(name));
    },
    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}

/** Stores bytes in the form of git's loose objects, so that one from a snapshot is copied as it is. Gives the id. */
export function writeBlob(store: ChangeStore, bytes: Uint8Array): string {
  const header = Buffer.from(`blob ${bytes.length}\0`);
  const id = createHash('sha1').update(header).update(bytes).digest('hex');
  if (!store.has(id)) store.write(id, deflateSync(Buffer.concat([header, bytes]), { level: 1 }));
  return id;
}

export function readBlob(store: ChangeStore, id: string): Buffer {
  const stored = store.read(id);
  if (!stored) throw new SandboxError(`The saved copy ${id} of a file is missing from the data folder.`);
  const object = inflateSync(stored);
  return object.subarray(object.indexOf(0) + 1);
}

/** Parses an entry of the store. `undefined` when there is none. */
export function readJson<Value>(store: ChangeStore, name: string): Value | undefined {
  const bytes = store.read(name);
  return bytes && JSON.parse(bytes.toString());
}
