import { hash } from 'node:crypto';
import { relative } from 'node:path';
import { type Approval, fileApprovals } from '@kerf/permissions';
import { CONTAINER_ROOT } from '@kerf/sandbox/provider';
import { ConfigError } from '@kerf/schema';
import type { Settings } from './load.ts';
import { folderRecord } from './trust.ts';

/** Something that the answer `always` has allowed. */
export interface StoredGrant extends Approval {
  id: string;
  /** The project's folder, as the tools saw it. */
  folder: string;
}

function storeOf({ dataDirectory, directory }: Settings): ReturnType<typeof fileApprovals> {
  return fileApprovals(folderRecord(dataDirectory, 'approvals', directory));
}

/** The grants for the settings' folder and for its copies in containers, oldest first. */
export async function listGrants(settings: Settings): Promise<StoredGrant[]> {
  const grants = new Map<string, StoredGrant>();
  for (const folder of [settings.directory, CONTAINER_ROOT]) {
    for (const approval of await storeOf(settings).list(folder)) {
      const id = hash('sha256', JSON.stringify([folder, approval])).slice(0, 8);
      grants.set(id, { id, folder, ...approval });
    }
  }
  return [...grants.values()];
}

/** Takes back the grants with these ids, and returns them. With an unknown id, it takes back none. */
export async function revokeGrants(
  settings: Settings,
  ids: readonly string[] | 'all',
): Promise<StoredGrant[]> {
  const grants = await listGrants(settings);
  const unknown = ids === 'all' ? undefined : ids.find((id) => !grants.some((grant) => grant.id === id));
  if (unknown !== undefined)
    throw new ConfigError(`There is no grant "${unknown}" in this folder. kerf permissions lists them.`);
  const chosen = grants.filter(({ id }) => ids === 'all' || ids.includes(id));
  for (const { id: _, folder, ...approval } of chosen) await storeOf(settings).remove(folder, [approval]);
  return chosen;
}

/** Where and when a grant holds, if that is not the usual. Such as `in test, even after untrusted content`. */
export function grantLimits({ folder, cwd = folder, tainted }: StoredGrant): string {
  const place = relative(folder, cwd);
  return [place && `in ${place}`, tainted && 'even after untrusted content'].filter(Boolean).join(', ');
}
