import { messageOf } from '@kerf/schema/text';
import type { SandboxProvider, WorkspaceInfo } from '../provider.ts';
import { removeAbandonedFolders } from './copy/staging-folder.ts';
import { defaultOwner } from './options.ts';

const REMOVALS_AT_ONCE = 8;

/** A workspace as `listWorkspaces` reports it. */
export interface ListedWorkspace extends WorkspaceInfo {
  expired: boolean;
}

export interface Pruned {
  removed: WorkspaceInfo[];
  failed: { id: string; message: string }[];
}

/** One owner's workspaces, whichever process made them. */
export async function listWorkspaces(
  provider: SandboxProvider,
  { owner = defaultOwner() }: { owner?: string } = {},
): Promise<ListedWorkspace[]> {
  return (await provider.list())
    .filter(({ labels }) => labels.owner === owner)
    .map((info) => ({ ...info, expired: info.labels.expiresAt <= Date.now() }));
}

/** Removes those of one owner's workspaces that `where` picks: by default, the expired. */
export async function pruneWorkspaces(
  provider: SandboxProvider,
  {
    owner,
    where = ({ expired }) => expired,
  }: { owner?: string; where?(info: ListedWorkspace): boolean } = {},
): Promise<Pruned> {
  const queue = (await listWorkspaces(provider, { owner })).filter(where).values();
  const pruned: Pruned = { removed: [], failed: [] };
  const work = async (): Promise<void> => {
    for (const info of queue) {
      try {
        await (await provider.attach(info.id)).dispose();
        pruned.removed.push(info);
      } catch (error) {
        pruned.failed.push({ id: info.id, message: messageOf(error) });
      }
    }
  };
  await Promise.all([...Array.from({ length: REMOVALS_AT_ONCE }, work), removeAbandonedFolders()]);
  return pruned;
}
