import type { FileStats } from './disk.ts';
import { EMPTY_BLOB } from './record.ts';

/** Where each field lies in an entry, as `gitformat-index` has it for SHA-1. */
const FIELD = { ctime: 0, mtime: 8, ino: 20, size: 36, id: 40, flags: 60, name: 62 };
const [HEADER_BYTES, ID_BYTES] = [12, 20];
const [ASSUME_VALID, EXTENDED, STAGE] = [0x8000, 0x4000, 0x3000];

/**
 * Git's list of files. It is read here because no command gives its stat data, which spares a second look at each
 * file. An entry is known by its place, and is decoded only when asked for.
 */
export interface GitIndex {
  /** The id of each entry's bytes. */
  ids: string[];
  forEach(visit: (rawName: string, at: number) => void): void;
  /** Whether a file with these stats is still the one that git read for the entry. */
  vouchesFor(at: number, stats: FileStats): boolean;
}

/** `writtenAt` is the file's time in whole seconds. It gives `undefined` for an index that is damaged, split or sparse. */
export function parseIndex(bytes: Buffer, writtenAt: number): GitIndex | undefined {
  if (bytes.length < HEADER_BYTES + ID_BYTES || bytes.toString('latin1', 0, 4) !== 'DIRC') return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [version, count, last] = [view.getUint32(4), view.getUint32(8), bytes.length - ID_BYTES];
  if (version < 2 || version > 4) return undefined;
  const flagsOf = (entry: number): number => view.getUint16(entry + FIELD.flags);
  const timeAt = (field: number): number => view.getUint32(field) * 1000 + view.getUint32(field + 4) / 1e6;

  /** Version 4 says how much to cut from the end of the name before, and spells out only what follows. */
  function spellingOf(entry: number): { cut: number; start: number; end: number } {
    let [cut, start] = [Number.POSITIVE_INFINITY, entry + FIELD.name + (flagsOf(entry) & EXTENDED ? 2 : 0)];
    if (version === 4) {
      for (cut = view.getUint8(start) & 0x7f; view.getUint8(start++) & 0x80 && start < last; )
        cut = (cut + 1) * 0x80 + (view.getUint8(start) & 0x7f);
    }
    return { cut, start, end: bytes.indexOf(0, start) };
  }

  const entries: number[] = [];
  let offset = HEADER_BYTES;
  while (entries.length < count) {
    const end = offset + FIELD.name < last ? spellingOf(offset).end : -1;
    if (end < 0) return undefined;
    entries.push(offset);
    offset = version === 4 ? end + 1 : offset + ((end - offset + 8) & ~7);
  }
  // An extension whose name begins with no capital changes what the entries mean.
  while (offset < last && /[A-Z]/.test(bytes.toString('latin1', offset, offset + 1)))
    offset += 8 + view.getUint32(offset + 4);
  if (offset !== last) return undefined;

  const ids = entries.map((entry) => bytes.toString('hex', entry + FIELD.id, entry + FIELD.id + ID_BYTES));
  return {
    ids,
    forEach(visit) {
      let name = '';
      entries.forEach((entry, at) => {
        const { cut, start, end } = spellingOf(entry);
        name = name.slice(0, Math.max(0, name.length - cut)) + bytes.toString('latin1', start, end);
        visit(name, at);
      });
    },
    vouchesFor(at, { ctimeMs, mtimeMs, ino, size }) {
      const entry = entries[at] as number;
      return (
        // Not a side of a conflict, and not a file that git has been told to pass over.
        (flagsOf(entry) & (STAGE | ASSUME_VALID | EXTENDED)) === 0 &&
        timeAt(entry + FIELD.ctime) === ctimeMs &&
        timeAt(entry + FIELD.mtime) === mtimeMs &&
        (view.getUint32(entry + FIELD.ino) === ino >>> 0 || !Number.isSafeInteger(ino)) &&
        view.getUint32(entry + FIELD.size) === size &&
        // A file as new as the index may have changed since with the same times. Git later marks it with a size of 0.
        view.getUint32(entry + FIELD.mtime) < writtenAt &&
        (size > 0 || ids[at] === EMPTY_BLOB)
      );
    },
  };
}
