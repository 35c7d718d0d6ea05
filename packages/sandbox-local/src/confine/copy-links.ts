import {
  closeSync,
  constants,
  copyFileSync,
  fstatSync,
  futimesSync,
  openSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { unlessMissing } from '../files/file-error.ts';

const NO_LINK = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
/** One name, so that the next try removes what a kill has left. */
const DRAFT = '.kerf-copy.tmp';

/** A running command could swap a name for a symbolic link, but not what a descriptor leads to. */
const held = (file: number): string => `/proc/self/fd/${file}`;

/** Replaces each hard-linked file below a folder with a copy, atomically. `wants` is asked of each file and folder. */
export async function copyLinks(
  folder: string,
  wants: (name: string, isFolder: boolean) => boolean,
  signal: AbortSignal,
): Promise<void> {
  async function visit(path: string): Promise<void> {
    await setImmediate();
    signal.throwIfAborted();
    const handle = unlessMissing(() => openSync(path, NO_LINK | constants.O_DIRECTORY));
    if (handle === undefined) return;
    try {
      const here = held(handle);
      if (path === folder && readlinkSync(here) !== folder) throw new Error('it was moved');
      for (const entry of readdirSync(here, { withFileTypes: true })) {
        if (!wants(entry.name, entry.isDirectory())) continue;
        if (entry.isDirectory()) await visit(`${here}/${entry.name}`);
        else if (entry.name === DRAFT) rmSync(`${here}/${DRAFT}`, { force: true });
        else if (entry.isFile()) unlessMissing(() => copyLink(`${here}/${entry.name}`, `${here}/${DRAFT}`));
      }
    } finally {
      closeSync(handle);
    }
  }
  await visit(folder);
}

function copyLink(path: string, draft: string): void {
  const source = openSync(path, NO_LINK);
  try {
    const stat = fstatSync(source);
    if (!stat.isFile() || stat.nlink === 1) return;
    rmSync(draft, { force: true });
    const copy = openSync(draft, 'wx', 0o600);
    try {
      copyFileSync(held(source), held(copy));
      // Python's bytecode and build caches go by the time.
      futimesSync(copy, stat.atimeMs / 1000, stat.mtimeMs / 1000);
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    } finally {
      closeSync(copy);
    }
  } finally {
    closeSync(source);
  }
}
