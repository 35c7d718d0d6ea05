import type { FileChange } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import { diffSnapshots, named, rawChanges } from './compare.ts';
import { type Reverted, type RevertOptions, revert } from './revert.ts';
import { checkedId, openStore, type SnapshotOptions, withWork } from './store.ts';
import { takeSnapshot } from './take.ts';

/** The files below the root that are not ignored, byte for byte, at moments in time. It needs git. */
export interface Snapshots {
  /** Gives an id. Name in `since` the snapshot that this one will be compared with. */
  take(options?: { since?: string }): Promise<string>;
  changes(from: string, to: string): Promise<FileChange[]>;
  diff(from: string, to: string, options?: { binary?: boolean }): Promise<string>;
  /** Puts back the files that differ between two snapshots. Fails with `undo_conflict` where they changed since. */
  revert(options: RevertOptions): Promise<Reverted>;
  /** Writes a snapshot's files into a new folder. */
  copy(id: string, folder: string): Promise<void>;
}

export function openSnapshots(workspace: Workspace, options: SnapshotOptions = {}): Snapshots {
  const store = openStore(workspace, options);
  const copy = 'mkdir -p -- "$2"; git read-tree "$1"; git checkout-index --all --prefix="$2/"';
  return {
    take: ({ since } = {}) => takeSnapshot(store, since),
    changes: async (from, to) => (from === to ? [] : named(await rawChanges(store, from, to))),
    diff: async (from, to, { binary } = {}) => (from === to ? '' : diffSnapshots(store, from, to, binary)),
    revert: (revertOptions) => revert(store, revertOptions),
    async copy(id, folder) {
      await withWork(store, (work) => work.run('copy the snapshot', copy, [checkedId(id), folder]));
    },
  };
}

// While another process is taking a snapshot, its objects have no ref yet. The next release frees the space.
const RELEASE = `[ -f "$GIT_DIR/HEAD" ] || exit 0
git for-each-ref --format='delete %(refname)' "$1" | git update-ref --stdin
[ -z "$(find "$GIT_DIR/work" -mindepth 1 -maxdepth 1 -mmin -10)" ] || exit 0
if [ -z "$(git for-each-ref --count=1)" ]; then rm -rf "$GIT_DIR"; exit; fi
rm -rf "$GIT_DIR"/indexes/*
find "$GIT_DIR/work" -mindepth 1 -maxdepth 1 -mmin +10 -exec rm -rf {} +
git prune --expire=0.seconds.ago
[ -z "$(ls "$GIT_DIR/objects/pack" 2>/dev/null)" ] || git repack -a -d -q`;

/** Forgets an owner's snapshots, and frees the space that no other owner needs. */
export async function releaseSnapshots(
  workspace: Workspace,
  options: Required<SnapshotOptions>,
): Promise<void> {
  const store = openStore(workspace, options);
  await store.run('free the snapshots', RELEASE, [store.refs]);
}
