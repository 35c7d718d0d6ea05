import { hash } from 'node:crypto';
import { SandboxError } from '@kerf/schema';
import { presentFiles } from '../repository/listing/git-files.ts';
import { namesInput } from '../repository/raw-names.ts';
import type { SnapshotStore, Work } from './snapshot-store.ts';

export const SNAPSHOT_MAX_FILES = 200_000;
export const TAKE_SNAPSHOT = 'take a snapshot';

/** With these fixed, the same files give the same id. */
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Kerf'],
    [`GIT_${role}_EMAIL`, 'kerf@localhost'],
    [`GIT_${role}_DATE`, '@1 +0000'],
  ]),
);

const ADD = 'git update-index --add --remove --replace -z --stdin\n';
const COMMIT = `tree=$(git write-tree)
id=$(git commit-tree "$tree" <"$WORK/ignored")
rm -f "$GIT_DIR/$1/$id.lock"
git update-ref "$1/$id" "$id" || git rev-parse --verify --quiet "$1/$id" >/dev/null
printf %s "$id"`;

/** Raw names. */
interface IndexUpdate {
  /** All that the snapshot is to hold. */
  files: readonly string[];
  /** Those of them that git must look at. */
  unread: readonly string[];
  /** The entries to take out of the index first. */
  dropped: readonly string[];
  /** What was ignored at the time, for the commit's message. */
  ignored?: readonly string[];
}

/** Where the index of a folder's last snapshot is kept. It spares reading the files that have not changed. */
export function lastIndexOf({ path, workspace }: SnapshotStore): string {
  return `${path}/indexes/${hash('sha1', workspace.root)}`;
}

/** Brings the work's index up to date, and commits it for the store's owner. `isAfresh` if it had to be made anew. */
export async function commitIndex(
  { workspace, refs, signal }: SnapshotStore,
  work: Work,
  { files, unread, dropped, ignored = [] }: IndexUpdate,
): Promise<{ id: string; isAfresh: boolean }> {
  if (files.length > SNAPSHOT_MAX_FILES)
    throw new SandboxError(`Could not ${TAKE_SNAPSHOT}: the folder has over ${SNAPSHOT_MAX_FILES} files.`);
  const run = (script: string, names: readonly string[]): Promise<string> =>
    work.run(TAKE_SNAPSHOT, script, [refs], { stdin: namesInput(names), env: IDENTITY });
  await workspace.writeFile(`${work.folder}/ignored`, JSON.stringify(ignored.toSorted()));
  try {
    if (dropped.length > 0) await run('git update-index --force-remove -z --stdin', dropped);
    return { id: await run(unread.length > 0 ? ADD + COMMIT : COMMIT, unread), isAfresh: false };
  } catch (error) {
    if (signal?.aborted || String(error).endsWith('took too long.')) throw error;
    // A file can't be read or has just changed its kind, or the old index names what has been freed.
    const present = await presentFiles(workspace, files, {});
    return { id: await run(`rm -f "$GIT_INDEX_FILE"\n${ADD}${COMMIT}`, present), isAfresh: true };
  }
}
