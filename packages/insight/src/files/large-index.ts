import type { Workspace } from '@kerf/sandbox';

/** That of about 5,000 files. */
const LARGE_INDEX_BYTES = 512 * 1024;

/** A large repository's index as it is now. It stays the same object until git writes the index again. */
export interface LargeIndex {
  /** An answer of `git ls-files -z` that has every tracked file, and no other file of a generated folder. */
  names?: string;
}

const lastSeen = new WeakMap<Workspace, LargeIndex & { stamp: string }>();

export async function largeIndexOf(workspace: Workspace): Promise<LargeIndex | undefined> {
  const stat = await workspace.stat('.git/index').catch(() => undefined);
  if (!stat || stat.size < LARGE_INDEX_BYTES) return undefined;
  const stamp = `${stat.size} ${stat.mtimeMs}`;
  if (lastSeen.get(workspace)?.stamp !== stamp) lastSeen.set(workspace, { stamp });
  return lastSeen.get(workspace);
}
