import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import { splitNames } from '../git.ts';
import { GENERATED_FOLDERS } from '../listing/generated-folders.ts';
import { type GitListing, gitFiles, gitPlaceOf } from '../listing/git-files.ts';
import { presentFiles } from '../listing/present-files.ts';
import { foldersAbove, namesInput, toRaw } from '../raw-names.ts';
import { checkedId, type Store, type Work, withWork } from './store.ts';

const SNAPSHOT_MAX_FILES = 200_000;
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
const REUSE_INDEX = 'cp -p "$1" "$GIT_INDEX_FILE" 2>/dev/null && git ls-files -z || rm -f "$GIT_INDEX_FILE"';
const COMMIT = `git update-index --add --remove --replace -z --stdin
tree=$(git write-tree)
id=$(git commit-tree "$tree" <"$WORK/ignored")
git update-ref "$2/$id" "$id" || git rev-parse --verify --quiet "$2/$id" >/dev/null
[ ! -f "$GIT_INDEX_FILE" ] || mv -f "$GIT_INDEX_FILE" "$1"
printf %s "$id"`;

/** A snapshot is a commit. Its message lists what was ignored at the time. */
export function takeSnapshot(store: Store, since?: string): Promise<string> {
  const { workspace } = store;
  const lastIndex = `${store.path}/indexes/${hash('sha1', workspace.root)}`;
  return withWork(store, async (work) => {
    const [listing, indexed, earlier] = await Promise.all([
      listProject(store),
      work.run(ACTION, REUSE_INDEX, [lastIndex]),
      since === undefined ? undefined : readListing(store, since),
    ]);
    const files = earlier ? await comparableFiles(store, listing.files, earlier) : listing.files;
    if (files.length > SNAPSHOT_MAX_FILES) {
      throw new SandboxError(`Could not ${ACTION}: the folder has over ${SNAPSHOT_MAX_FILES} files.`);
    }
    await Promise.all([
      workspace.writeFile(`${work.folder}/ignored`, JSON.stringify(listing.ignored.sort())),
      dropOthers(work, splitNames(indexed), files),
    ]);
    const commit = (names: string[], first = ''): Promise<string> =>
      work.run(ACTION, first + COMMIT, [lastIndex, store.refs], { stdin: namesInput(names), env: IDENTITY });
    return commit(files).catch(async (error) => {
      if (String(error).endsWith('took too long.')) throw error;
      // A file can't be read or has just changed its kind, or the old index names what has been freed.
      return commit(await presentFiles(workspace, files, {}), 'rm -f "$GIT_INDEX_FILE"\n');
    });
  });
}

async function listProject({ workspace, path, env }: Store): Promise<GitListing> {
  const options = { withIgnored: true };
  const place = await gitPlaceOf(workspace, '.');
  const plain = { cwd: '.', env, exclude: GENERATED_FOLDERS.map((name) => `${name}/`) };
  const listing =
    (place && (await gitFiles(workspace, place, options))) ?? (await gitFiles(workspace, plain, options));
  if (!listing) throw new SandboxError(`Could not ${ACTION}: git can't list the folder.`);
  const own = toRaw(`${posix.relative(workspace.root, path)}/`);
  return { ...listing, files: listing.files.filter((name) => !name.startsWith(own)) };
}

async function readListing(store: Store, id: string): Promise<GitListing> {
  const script = 'git cat-file commit "$1"; printf "\\0"; git ls-tree -r -z --name-only "$1"';
  const [commit = '', ...files] = splitNames(await store.run('read the snapshot', script, [checkedId(id)]));
  const message = Buffer.from(commit.slice(commit.indexOf('\n\n')), 'latin1').toString();
  return { files, ignored: JSON.parse(message) };
}

/**
 * When ignore rules change, files come into view and go out of it. Neither is a change to them,
 * and an undo that took `.env` for a new file would delete it.
 */
async function comparableFiles(store: Store, files: string[], earlier: GitListing): Promise<string[]> {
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
