import { hash } from 'node:crypto';
import { constants } from 'node:fs';
import { posix } from 'node:path';
import { type FileChange, SandboxError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { unlessThrown } from '@kerf/schema/parse';
import { readMany } from '../files/read-file.ts';
import { splitNames } from '../repository/git.ts';
import { GENERATED_FOLDERS } from '../repository/listing/generated-folders.ts';
import { type GitListing, gitFiles, gitPlaceOf, presentFiles } from '../repository/listing/git-files.ts';
import { foldersAbove, namesInput, toRaw } from '../repository/raw-names.ts';
import type { Workspace } from '../workspace.ts';
import { type ChangeStore, readBlob, writeBlob } from './change-store.ts';
import {
  byPath,
  type ChangeRecord,
  COPY_MAX_BYTES,
  type FileRecord,
  type FileVersion,
  fileChangesOf,
} from './record.ts';
import { shareObjects } from './share-objects.ts';
import {
  checkedId,
  openSnapshotStore,
  type SnapshotOptions,
  type SnapshotStore,
  type Work,
  withWork,
} from './snapshot-store.ts';

const SNAPSHOT_MAX_FILES = 200_000;
const BLOBS_AT_ONCE = 64;
const ACTION = 'take a snapshot';

/** With these fixed, the same files give the same id. */
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Kerf'],
    [`GIT_${role}_EMAIL`, 'kerf@localhost'],
    [`GIT_${role}_DATE`, '@1 +0000'],
  ]),
);

// The index of the last snapshot spares reading the files that have not changed. git judges it by its own time.
const REUSE_INDEX = 'cp -p "$1" "$GIT_INDEX_FILE" 2>/dev/null && git ls-files -sz || rm -f "$GIT_INDEX_FILE"';
const COMMIT = `git update-index --add --remove --replace -z --stdin
tree=$(git write-tree)
id=$(git commit-tree "$tree" <"$WORK/ignored")
rm -f "$GIT_DIR/$2/$id.lock"
git update-ref "$2/$id" "$id" || git rev-parse --verify --quiet "$2/$id" >/dev/null
printf '%s\\0' "$id"
git ls-files -sz
[ ! -f "$GIT_INDEX_FILE" ] || mv -f "$GIT_INDEX_FILE" "$1"`;

/** A commit in the store. Its message lists what was ignored at the time. */
export interface Snapshot {
  id: string;
  /** The id of each file's bytes, by raw name. */
  files: Map<string, string>;
  /** The same for the folder's previous snapshot, or its repository, whose bytes the store already had. */
  previous: Map<string, string>;
}

/** The files to copy. With their `sizes`, a folder's first snapshot shares what its repository holds. */
interface Choice extends GitListing {
  sizes?: ReadonlyMap<string, number>;
}

/** Copies into the store the files that `choose` gives. It is called once the store exists. */
export function takeSnapshot(
  store: SnapshotStore,
  choose: () => Promise<Choice>,
  { share = false } = {},
): Promise<Snapshot> {
  const { workspace } = store;
  const lastIndex = `${store.path}/indexes/${hash('sha1', workspace.root)}`;
  return withWork(store, async (work) => {
    const choosing = store.signal ? untilAborted(choose(), store.signal) : choose();
    async function startIndex(): ReturnType<typeof shareObjects> {
      const ids = parseIndex(splitNames(await work.run(ACTION, REUSE_INDEX, [lastIndex])));
      if (ids.size > 0 || !share) return { indexed: [...ids.keys()], ids };
      return shareObjects(
        store,
        work,
        choosing.then(
          ({ sizes = new Map() }) => sizes,
          () => new Map(),
        ),
      );
    }
    const [{ files, ignored }, { indexed, ids: previous }] = await Promise.all([choosing, startIndex()]);
    if (files.length > SNAPSHOT_MAX_FILES) {
      throw new SandboxError(`Could not ${ACTION}: the folder has over ${SNAPSHOT_MAX_FILES} files.`);
    }
    await Promise.all([
      workspace.writeFile(`${work.folder}/ignored`, JSON.stringify(ignored.sort())),
      dropOthers(
        work,
        indexed,
        files.filter((name) => previous.has(name)),
      ),
    ]);
    const commit = (names: string[], first = ''): Promise<string> =>
      work.run(ACTION, first + COMMIT, [lastIndex, store.refs], { stdin: namesInput(names), env: IDENTITY });
    const output = await commit(files).catch(async (error) => {
      if (store.signal?.aborted || String(error).endsWith('took too long.')) throw error;
      // A file can't be read or has just changed its kind, or the old index names what has been freed.
      return commit(await presentFiles(workspace, files, {}), 'rm -f "$GIT_INDEX_FILE"\n');
    });
    const [id = '', ...entries] = splitNames(output);
    return { id, files: parseIndex(entries), previous };
  });
}

/** A snapshot of the files that git does not ignore. `since` names the one that it will be compared with. */
export async function snapshotVisibleFiles(store: SnapshotStore, since?: string): Promise<string> {
  const { id } = await takeSnapshot(store, async () => {
    const [listing, earlier] = await Promise.all([listProject(store), since && readListing(store, since)]);
    return earlier ? { ...listing, files: await comparableFiles(store, listing.files, earlier) } : listing;
  });
  return id;
}

/** What differs between two snapshots. Of the permissions, git keeps only whether a file is executable. */
export async function compareSnapshots(
  store: SnapshotStore,
  from: string,
  to: string,
): Promise<FileRecord[]> {
  const script = 'git diff-tree -r -z --no-renames "$@"';
  const fields = splitNames(await store.run('compare the snapshots', script, [from, to].map(checkedId)));
  const versionOf = (mode = '', id = ''): FileVersion | undefined =>
    Number(mode) === 0 ? undefined : { mode: Number.parseInt(mode, 8), id };
  return fields.flatMap((path, index) => {
    if (index % 2 === 0) return [];
    const [oldMode, newMode, oldID, newID] = fields[index - 1]?.slice(1).split(' ') ?? [];
    return { path, before: versionOf(oldMode, oldID), after: versionOf(newMode, newID) };
  });
}

/** The record of what differs between two snapshots, with its bytes copied into `changes`. */
export async function recordBetweenSnapshots(
  workspace: Workspace,
  changes: ChangeStore,
  { directory, before, after }: { directory?: string; before: string; after: string },
): Promise<ChangeRecord> {
  const snapshots = openSnapshotStore(workspace, { directory });
  const files = await compareSnapshots(snapshots, before, after);
  await copyBlobs(snapshots, changes, files);
  // Git knows no folders. Those above new files count as new, so an undo removes the ones that it empties.
  const folders = new Set(files.flatMap((file) => (file.before ? [] : foldersAbove(file.path))));
  for (const { path } of files) folders.delete(path);
  const made = [...folders].map((path) => ({ path, after: { mode: constants.S_IFDIR } }));
  return { files: [...files, ...made].sort(byPath) };
}

/** Takes a snapshot, and lists the files that differ from an earlier one. */
export async function compareWithSnapshot(
  workspace: Workspace,
  before: string,
  options: SnapshotOptions,
): Promise<{ snapshotID: string; files: FileChange[] }> {
  const snapshots = openSnapshotStore(workspace, options);
  const snapshotID = await snapshotVisibleFiles(snapshots, before);
  return { snapshotID, files: fileChangesOf(await compareSnapshots(snapshots, before, snapshotID)) };
}

/** Copies the bytes that these records name from the snapshots, so that the records no longer depend on them. */
export async function copyBlobs(
  from: SnapshotStore,
  to: ChangeStore,
  records: readonly FileRecord[],
): Promise<void> {
  const named = new Set(records.flatMap(({ before, after }) => [before?.id ?? [], after?.id ?? []].flat()));
  const missing = [...named].filter((id) => !to.has(id)).map(checkedId);
  while (missing.length > 0) {
    const ids = missing.splice(0, BLOBS_AT_ONCE);
    const paths = ids.map((id) => `${from.path}/objects/${id.slice(0, 2)}/${id.slice(2)}`);
    const loose = await readMany(from.workspace, paths);
    for (const [index, id] of ids.entries()) {
      const object = loose[index];
      if (object) to.write(id, object);
      // An object that came from the project's repository may be damaged or forged. It counts as no copy.
      const bytes = object
        ? unlessThrown(() => readBlob(to, id))
        : await readPacked(from, id).catch(() => undefined);
      if (bytes && writeBlob(to, bytes) === id) continue;
      to.remove(id);
      await from.workspace.remove(paths[index] as string);
      for (const { before, after } of records)
        for (const version of [before, after]) if (version?.id === id) version.id = undefined;
    }
  }
}

async function readPacked(store: SnapshotStore, id: string): Promise<Buffer> {
  const options = { maxOutputBytes: COPY_MAX_BYTES };
  return Buffer.from(await store.run('read the snapshot', 'git cat-file blob "$1"', [id], options), 'latin1');
}

/** Each entry is a mode, an id, a stage and a name. */
function parseIndex(entries: string[]): Map<string, string> {
  return new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.slice(7, 47)]));
}

/** All of it, or one entry of its root. The store must exist, as git lists a folder that is in no repository through it. */
export async function listProject({ workspace, path, env }: SnapshotStore, entry = '.'): Promise<GitListing> {
  const options = { withIgnored: true };
  const place = await gitPlaceOf(workspace, '.');
  const plain = { cwd: '.', path: entry, env, exclude: GENERATED_FOLDERS.map((name) => `${name}/`) };
  const listing =
    (place && (await gitFiles(workspace, { ...place, path: entry }, options))) ??
    (await gitFiles(workspace, plain, options));
  if (!listing) throw new SandboxError(`Could not ${ACTION}: git can't list the folder.`);
  const own = toRaw(`${posix.relative(workspace.root, path)}/`);
  return { ...listing, files: listing.files.filter((name) => !name.startsWith(own)) };
}

async function readListing(store: SnapshotStore, id: string): Promise<GitListing> {
  const script = 'git cat-file commit "$1"; printf "\\0"; git ls-tree -r -z --name-only "$1"';
  const [commit = '', ...files] = splitNames(await store.run('read the snapshot', script, [checkedId(id)]));
  const message = Buffer.from(commit.slice(commit.indexOf('\n\n')), 'latin1').toString();
  return { files, ignored: JSON.parse(message) };
}

/**
 * When ignore rules change, files come into view and go out of it. Neither is a change to them,
 * and an undo that took `.env` for a new file would delete it.
 */
async function comparableFiles(
  store: SnapshotStore,
  files: string[],
  earlier: GitListing,
): Promise<string[]> {
  const [now, known, ignored] = [new Set(files), new Set(earlier.files), new Set(earlier.ignored)];
  const wasIgnored = (name: string): boolean =>
    ignored.has(name) || foldersAbove(name).some((folder) => ignored.has(`${folder}/`));
  const outOfView = earlier.files.filter((name) => !now.has(name));
  return files
    .filter((name) => known.has(name) || !wasIgnored(name))
    .concat(await presentFiles(store.workspace, outOfView, {}));
}

async function dropOthers(work: Work, indexed: string[], files: string[]): Promise<void> {
  const kept = new Set(files);
  const others = indexed.filter((name) => !kept.has(name));
  if (others.length === 0) return;
  await work.run(ACTION, 'git update-index --force-remove -z --stdin', [], { stdin: namesInput(others) });
}
