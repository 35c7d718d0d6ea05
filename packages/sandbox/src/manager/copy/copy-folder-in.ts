import { SandboxError } from '@kerf/schema';
import { gitFiles, gitPlaceOf } from '../../repository/listing/git-files.ts';
import { walkFiles } from '../../repository/listing/walk-files.ts';
import { toRaw } from '../../repository/raw-names.ts';
import type { Workspace } from '../../workspace.ts';
import { sendFiles } from './send-files.ts';
import { stageRepository } from './stage-repository.ts';
import { withStagingFolder } from './staging-folder.ts';

/** Copies a folder of the host into a workspace, with uncommitted work and without ignored files. */
export async function copyFolderIn(
  source: Workspace,
  target: Workspace,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const folder = source.hostRoot;
  if (folder === undefined)
    throw new SandboxError(`The workspace ${source.id} is not a folder of this host.`);
  const place = await gitPlaceOf(source, '.', signal);
  const listing = place && (await gitFiles(source, place, { signal }));
  const paths = listing?.files ?? (await walkFiles(source, '.', { signal })).map(toRaw);
  await sendFiles(target, { folder, paths, signal });
  if (!listing) return;
  await withStagingFolder(async (staging) => {
    await stageRepository(source, staging, signal);
    await sendFiles(target, { folder: staging, paths: ['.git'], signal });
  });
}
