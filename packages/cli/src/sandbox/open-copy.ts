import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createWorkspaceManager, type Workspace } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/utils';
import { ignoreDataFolder } from '../assembly/ignore-data-folder.ts';
import { log } from '../log.ts';
import type { Settings } from '../settings/load.ts';
import { isContainer } from './check-flags.ts';
import { fillWorkspace } from './fill-workspace.ts';
import type { SandboxFlags, SandboxName } from './flags.ts';
import { providerFor } from './providers.ts';
import { ownRunId } from './run-id.ts';

export type CopyFlags = SandboxFlags & { sandbox: SandboxName };

export interface Copy extends AsyncDisposable {
  workspace: Workspace;
}

/** Whether the flags mean a copy or a clone, and not the folder itself. */
export function meansCopy<Flags extends SandboxFlags>(flags: Flags): flags is Flags & CopyFlags {
  return flags.sandbox !== undefined && (isContainer(flags.sandbox) || flags.repo !== undefined);
}

/** A workspace of its own, with the folder's files or those of `--repo`. */
export async function openCopy(
  { directory, dataDirectory }: Settings,
  flags: CopyFlags,
  purpose: string,
  signal: AbortSignal,
): Promise<Copy> {
  ignoreDataFolder(dataDirectory, directory);
  const provider = await providerFor(flags.sandbox, flags);
  const run = createWorkspaceManager({ provider }).forRun(ownRunId(purpose));
  // A container that stays must not cost the result, or hide the first failure.
  const release = (): Promise<void> =>
    run.dispose().catch((error) => log.warn(`${messageOf(error)} Then run kerf sandbox prune.`));
  try {
    const workspace = await fillWorkspace(
      run,
      { folder: directory, repo: flags.repo, ref: flags.ref },
      signal,
    );
    return { workspace, [Symbol.asyncDispose]: release };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Where a copy's changes are kept. */
export function patchFileFor({ dataDirectory }: Settings, name: string): string {
  return join(dataDirectory, 'patches', `${name}.patch`);
}

/** A kill leaves the earlier patch whole. */
export function savePatch(file: string, diff: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.new`, diff);
  renameSync(`${file}.new`, file);
}
