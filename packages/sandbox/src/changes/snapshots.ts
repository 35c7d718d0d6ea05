import { constants } from 'node:fs';
import { posix } from 'node:path';
import { type FileChange, SandboxError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { unlessThrown } from '@kerf/schema/parse';
import { readMany } from '../files/read-file.ts';
import { splitNames } from '../repository/git.ts';
import { GENERATED_FOLDERS } from '../repository/listing/generated-folders.ts';
import {
  type GitListing,
  type GitPlace,
  gitFiles,
  gitIgnored,
  gitPlaceOf,
  presentFiles,
} from '../repository/listing/git-files.ts';
import { foldersAbove, toRaw } from '../repository/raw-names.ts';
import type { Workspace } from '../workspace.ts';
import { type ChangeStore, readBlob, writeBlob } from './change-store.ts';
import { commitIndex, lastIndexOf, TAKE_SNAPSHOT } from './commit-index.ts';
import {
  byPath,
  type ChangeRecord,
  COPY_MAX_BYTES,
  type FileRecord,
  type FileVersion,
  fileChangesOf,
} from './record.ts';
import {
  checkedId,
  openSnapshotStore,
  type SnapshotOptions,
  type SnapshotStore,
  withWork,
} from './snapshot-store.ts';
import type { Lister } from './visibility.ts';

const BLOBS_AT_ONCE = 64;

// git judges an index by its own time.
const REUSE_INDEX = 'cp -p "$1" "$GIT_INDEX_FILE" 2>/dev/null && git ls-files -z || rm -f "$GIT_INDEX_FILE"';
const KEEP_INDEX = '[ ! -f "$GIT_INDEX_FILE" ] || mv -f "$GIT_INDEX_FILE" "$1"';

/**
 * A snapshot of the files that git does not ignore, by commands in the workspace. It gives the id of a commit, whose
 * message lists what was ignored. `since` names the one that it will be compared with.
 */
export function snapshotVisibleFiles(store: SnapshotStore, since?: string): Promise<string> {
  return withWork(store, async (work) => {
    const lastIndex = lastIndexOf(store);
    const looking = Promise.all([
      listProject(store),
      since && readListing(store, since),
      work.run(TAKE_SNAPSHOT, REUSE_INDEX, [lastIndex]),
    ]);
    const [listing, earlier, indexed] = await (store.signal ? untilAborted(looking, store.signal) : looking);
    const files = earlier ? await comparableFiles(store, listing.files, earlier) : listing.files;
    const kept = new Set(files);
    const dropped = splitNames(indexed).filter((name) => !kept.has(name));
    const { id } = await commitIndex(store, work, {
      files,
      unread: files,
      dropped,
      ignored: listing.ignored,
    });
    await work.run(TAKE_SNAPSHOT, KEEP_INDEX, [lastIndex]);
    return id;
  });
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

/** All of it, or one entry of its root. */
export async function listProject(store: SnapshotStore, entry = '.'): Promise<GitListing> {
  const { workspace, path } = store;
  const listing = await askGit(store, entry, (place) => gitFiles(workspace, place, { withIgnored: true }));
  const own = toRaw(`${posix.relative(workspace.root, path)}/`);
  return { ...listing, files: listing.files.filter((name) => !name.startsWith(own)) };
}

export function projectLister(store: SnapshotStore): Lister {
  return {
    files: (entry) => listProject(store, entry),
    ignored: () => askGit(store, '.', (place) => gitIgnored(store.workspace, place)),
  };
}

/** The store must exist, as git lists a folder that is in no repository through it. */
async function askGit<Answer>(
  { workspace, env }: SnapshotStore,
  entry: string,
  ask: (place: GitPlace) => Promise<Answer | undefined>,
): Promise<Answer> {
  const place = await gitPlaceOf(workspace, '.');
  const plain = { cwd: '.', path: entry, env, exclude: GENERATED_FOLDERS.map((name) => `${name}/`) };
  const answer = (place && (await ask({ ...place, path: entry }))) ?? (await ask(plain));
  if (!answer) throw new SandboxError(`Could not ${TAKE_SNAPSHOT}: git can't list the folder.`);
  return answer;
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
