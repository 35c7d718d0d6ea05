import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { unlessThrown } from '@kerf/schema/parse';
import { gitWith, lsFiles, splitNames } from '../repository/git.ts';
import { type GitIndex, parseIndex } from './git-index.ts';
import type { SnapshotStore, Work } from './snapshot-store.ts';
import { timeSlices } from './time-slices.ts';

const ACTION = "share git's objects";
/** Far more than the index of the most files that a snapshot takes. */
const INDEX_MAX_BYTES = 256 * 1024 * 1024;
const OBJECT = /^([0-9a-f]{2}\/[0-9a-f]{38}|pack\/pack-[0-9a-f]{40}\.(pack|idx))$/;
/** The files whose bytes git may change as it stores them, other than in their line ends. */
const CONVERTED = ':(exclude,attr:!filter !ident !working-tree-encoding)';

/** The index that a snapshot begins with. */
export interface StartingIndex extends GitIndex {
  /** Whether the store holds the very bytes that an entry was made from. It does if this is absent. */
  holdsBytes?(name: string, at: number, size: number): boolean;
}

/** Makes a copy of an index the work's own, if it can be read. */
export function adoptIndex(path: string, work: Work): GitIndex | undefined {
  // An index is judged by its own time. Taken first, that errs on the safe side if it is replaced meanwhile.
  const stats = unlessThrown(() => statSync(path));
  // A command may have left anything there, and a named pipe would block.
  if (!stats?.isFile() || stats.size > INDEX_MAX_BYTES) return undefined;
  const writtenAt = Math.floor(stats.mtimeMs / 1000);
  const bytes = unlessThrown(() => readFileSync(path));
  const index = bytes && parseIndex(bytes, writtenAt);
  if (!index) return undefined;
  writeFileSync(work.index, bytes);
  utimesSync(work.index, writtenAt, writtenAt);
  return index;
}

/**
 * Spares a folder's first snapshot from copying what its repository holds. The objects are hard-linked into the store,
 * so they outlive the project's `.git`. The repository's index then says which files need not be read at all.
 */
export async function shareObjects(store: SnapshotStore, work: Work): Promise<StartingIndex | undefined> {
  const { workspace } = store;
  const query = [
    '--show-object-format',
    '--show-prefix',
    '--path-format=absolute',
    '--git-path',
    'objects',
    '--git-path',
    'index',
  ];
  const [format, prefix, objects = '', indexPath = ''] = (
    await gitWith(workspace, [], ['rev-parse', ...query])
  ).stdout.split('\n');
  if (format !== 'sha1' || !(await linkObjects(objects, store))) return undefined;
  // Below the top, the index has other names. The files are then read, but still not written.
  const index = prefix === '' ? adoptIndex(indexPath, work) : undefined;
  if (!index) return undefined;

  const stdin = index.ids.join('\n');
  const [converted, stored, filters] = await Promise.all([
    lsFiles(workspace, ['--', '.', CONVERTED], { encoding: 'latin1', env: { GIT_LITERAL_PATHSPECS: '0' } }),
    work.run(ACTION, 'git cat-file --buffer --batch-check="%(objectsize)"', [], { stdin }),
    gitWith(workspace, [], ['config', '--name-only', '--get-regexp', '^filter\\..*\\.(clean|process)$']),
  ]);
  // Attributes say what is filtered now, and not what was. A pointer of Git LFS shows itself by its size.
  const mayBeFiltered = /^filter\.(?!lfs\.)/m.test(filters.stdout);
  const [sizes, doubted] = [stored.split('\n').map(Number), new Set(splitNames(converted.stdout))];
  return {
    ...index,
    vouchesFor: mayBeFiltered ? () => false : index.vouchesFor,
    // A missing object has no size, and one with other line ends has another.
    holdsBytes: (name, at, size) => converted.exitCode === 0 && !doubted.has(name) && sizes[at] === size,
  };
}

/** False where the file system takes no links, as from one device to another. */
async function linkObjects(from: string, { path, signal }: SnapshotStore): Promise<boolean> {
  const to = `${path}/objects`;
  const pause = timeSlices();
  try {
    for (const folder of readdirSync(from, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
      const names = readdirSync(`${from}/${folder.name}`, { withFileTypes: true })
        .flatMap((entry) => (entry.isFile() ? `${folder.name}/${entry.name}` : []))
        // A crash can leave an object empty, and git would then not store those bytes again.
        .filter((name) => OBJECT.test(name) && statSync(`${from}/${name}`).size > 0);
      const isNew = names.length > 0 && mkdirSync(`${to}/${folder.name}`, { recursive: true, mode: 0o700 });
      // Git finds a pack by its index, which therefore comes second.
      for (const name of names.sort().reverse())
        if (isNew || !existsSync(`${to}/${name}`)) link(`${from}/${name}`, `${to}/${name}`);
      await pause();
      signal?.throwIfAborted();
    }
    return true;
  } catch {
    return false;
  }
}

/** Another process may have stored the same object meanwhile. */
function link(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}
