import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { decodeText, readMany } from '@kerf/sandbox/files';
import type { DiskChange, Driver } from '../drivers/driver.ts';

/** A server is slower, and larger, for each file that is open. */
const MAX_OPEN = 300;
const MAX_KEPT_CHARS = 16_000_000;
const MAX_FILE_BYTES = 1024 * 1024;

export type Texts = ReadonlyMap<string, string | undefined>;

/** The files whose text the server has from Kerf. It then counts positions as Kerf does, in any encoding. */
export interface Documents {
  textOf(path: string): string | undefined;
  /** Opens the files as they are on disk, unless they are open. Gives those that are. */
  open(paths: readonly string[]): Promise<string[]>;
  /** The files' texts on disk at the last `sync`, without opening them. Empty for one that can't be read. */
  read(paths: readonly string[]): Promise<[path: string, text: string][]>;
  /** Has the server see these texts until the next `sync`. With `undefined` it sees the disk. */
  show(texts: Texts): void;
  /** Brings every file but those in `shown` into step with the disk. */
  sync(changes: readonly DiskChange[], shown: Texts): Promise<void>;
}

/** `undefined` for a file that is missing, binary or too large. */
export async function readTexts(workspace: Workspace, paths: readonly string[]): Promise<Texts> {
  const contents = paths.length > 0 ? await readMany(workspace, paths, { maxBytes: MAX_FILE_BYTES + 1 }) : [];
  return new Map(
    contents.map((bytes, index) => [
      paths[index] as string,
      bytes && bytes.length <= MAX_FILE_BYTES ? decodeText(bytes)?.text : undefined,
    ]),
  );
}

export function openDocuments(workspace: Workspace, driver: Driver): Documents {
  /** The last used come last. */
  const texts = new Map<string, string>();
  /** Reading a project anew after each edit takes as long as checking several files. */
  const kept = new Map<string, string>();
  const unsaved = new Set<string>();
  const absolute = (path: string): string => posix.join(workspace.root, path);

  function set(path: string, text: string | undefined): void {
    if (texts.get(path) !== text) driver.setText(absolute(path), text);
    texts.delete(path);
    if (text !== undefined) texts.set(path, text);
  }

  function show(shown: Texts): void {
    for (const [path, text] of shown) {
      set(path, text);
      unsaved.add(path);
    }
  }

  return {
    textOf: (path) => texts.get(path),
    async open(paths) {
      const read = await readTexts(
        workspace,
        paths.filter((path) => !texts.has(path)),
      );
      for (const path of paths) set(path, texts.get(path) ?? read.get(path));
      return paths.filter((path) => texts.has(path));
    },
    async read(paths) {
      const read = await readTexts(
        workspace,
        paths.filter((path) => !kept.has(path)),
      );
      for (const [path, text = ''] of read) kept.set(path, text);
      const found = paths.map((path): [string, string] => [path, kept.get(path) ?? '']);
      if ([...kept.values()].reduce((sum, { length }) => sum + length, 0) > MAX_KEPT_CHARS) kept.clear();
      return found;
    },
    show,
    async sync(changes, shown) {
      for (const { file } of changes) kept.delete(file);
      const stale = [...unsaved, ...changes.map(({ file }) => file)].filter(
        (path) => texts.has(path) && !shown.has(path),
      );
      unsaved.clear();
      for (const [path, text] of await readTexts(workspace, stale)) set(path, text);
      for (const path of [...texts.keys()].slice(0, -MAX_OPEN)) set(path, undefined);
      show(shown);
      // The disk's copy of an open file counts again once it is closed, so the server is told of those too.
      if (changes.length > 0)
        driver.changedOnDisk(changes.map(({ file, kind }) => ({ file: absolute(file), kind })));
    },
  };
}
