import { existsSync, linkSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { gitWith, lsFiles, splitNames } from '../repository/git.ts';
import type { SnapshotStore, Work } from './snapshot-store.ts';
import { timeSlices } from './time-slices.ts';

const ACTION = "share git's objects";
const OBJECT = /^([0-9a-f]{2}\/[0-9a-f]{38}|pack\/pack-[0-9a-f]{40}\.(pack|idx))$/;
/** The files whose bytes git may change as it stores them, other than in their line ends. */
const CONVERTED = ':(exclude,attr:!filter !ident !working-tree-encoding)';

/**
 * Spares a folder's first snapshot from copying what its repository holds. The objects are hard-linked into the store,
 * so they outlive the project's `.git`. The repository's index then says which files need not be read at all.
 * Resolves with the ids that it vouches for, by raw name, and with none where nothing can be shared.
 */
export async function shareObjects(
  store: SnapshotStore,
  work: Work,
  sizes: Promise<ReadonlyMap<string, number>>,
): Promise<{ indexed: string[]; ids: Map<string, string> }> {
  const { workspace } = store;
  const nothing = { indexed: [], ids: new Map<string, string>() };
  const query = [
    '--show-object-format',
    '--show-prefix',
    '--path-format=absolute',
    '--git-path',
    'objects',
    '--git-path',
    'index',
  ];
  const [format, prefix, objects = '', index = ''] = (
    await gitWith(workspace, [], ['rev-parse', ...query])
  ).stdout.split('\n');
  if (format !== 'sha1') return nothing;
  // Below the top, the index has other names. The files are then read, but still not written.
  if (prefix !== '') return linkObjects(objects, store).then(() => nothing);

  const [listed, converted, isLinked] = await Promise.all([
    work.run(ACTION, 'cp -p "$1" "$GIT_INDEX_FILE" && git ls-files -svz || rm -f "$GIT_INDEX_FILE"', [index]),
    lsFiles(workspace, ['--', '.', CONVERTED], { encoding: 'latin1', env: { GIT_LITERAL_PATHSPECS: '0' } }),
    linkObjects(objects, store),
  ]);
  if (!isLinked) return work.run(ACTION, 'rm -f "$GIT_INDEX_FILE"').then(() => nothing);
  // Each is a tag, a mode, an id, a stage and a name. Any tag but H means that git does not look at the file.
  const entries = splitNames(listed).map((entry) => ({
    name: entry.slice(entry.indexOf('\t') + 1),
    id: entry.slice(9, 49),
    isPlain: entry[0] === 'H' && entry[50] === '0',
  }));
  const stdin = entries.map(({ id }) => `${id}\n`).join('');
  const stored = (
    await work.run(ACTION, 'git cat-file --buffer --batch-check="%(objectsize)"', [], { stdin })
  ).split('\n');
  const [onDisk, doubted] = [await sizes, new Set(splitNames(converted.stdout))];
  // A missing object has no size, and one with other line ends has another.
  const sound = entries.filter(
    ({ name, isPlain }, at) =>
      isPlain && converted.exitCode === 0 && !doubted.has(name) && Number(stored[at]) === onDisk.get(name),
  );
  return { indexed: entries.map(({ name }) => name), ids: new Map(sound.map(({ name, id }) => [name, id])) };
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
