import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createWorkspaceManager, type Workspace } from '@kerf/sandbox';
import { trackChanges } from '@kerf/sandbox/internal';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { KerfError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import { ignoreDataFolder } from '../../assembly/ignore-data-folder.ts';
import { log } from '../../log.ts';
import { applyPatch } from '../../sandbox/apply-patch.ts';
import { isContainer } from '../../sandbox/check-flags.ts';
import { fillWorkspace } from '../../sandbox/fill-workspace.ts';
import type { SandboxFlags } from '../../sandbox/flags.ts';
import { providerFor } from '../../sandbox/providers.ts';
import { ownRunId } from '../../sandbox/run-id.ts';
import type { Settings } from '../../settings/load.ts';

export type WorkplaceFlags = SandboxFlags & { apply?: boolean };

/** Where the served tools work: the folder itself, or a copy whose changes are kept as a patch. */
export interface Workplace extends AsyncDisposable {
  workspace: Workspace;
  /** For the client's model. */
  instructions: string;
  /** Await it after each call that may write. */
  keepChanges(): Promise<void>;
}

export async function openWorkplace(
  settings: Settings,
  flags: WorkplaceFlags,
  signal: AbortSignal,
): Promise<Workplace> {
  const { sandbox, repo, network } = flags;
  if (sandbox && (isContainer(sandbox) || repo)) return openCopy(settings, { ...flags, sandbox }, signal);
  const workspace = await openLocalWorkspace(settings.directory, { confine: sandbox && { network } });
  return {
    workspace,
    instructions: `These tools work on the project in ${workspace.root}. Paths are relative to it.`,
    keepChanges: async () => {},
    [Symbol.asyncDispose]: () => workspace.dispose(),
  };
}

/** A client may kill its server with little warning, so the patch is written as the work goes, and not at the end. */
async function openCopy(
  { directory, dataDirectory }: Settings,
  flags: WorkplaceFlags & Required<Pick<SandboxFlags, 'sandbox'>>,
  signal: AbortSignal,
): Promise<Workplace> {
  ignoreDataFolder(dataDirectory, directory);
  const run = createWorkspaceManager({ provider: await providerFor(flags.sandbox, flags) }).forRun(
    ownRunId('mcp'),
  );
  const release = (): Promise<void> =>
    run.dispose().catch((error) => log.warn(`${messageOf(error)} Then run kerf sandbox prune.`));
  const patchFile = join(dataDirectory, 'patches', `mcp-${crypto.randomUUID().slice(0, 8)}.patch`);
  let patch = '';
  let keeping = Promise.resolve();
  try {
    const workspace = await fillWorkspace(
      run,
      { folder: directory, repo: flags.repo, ref: flags.ref },
      signal,
    );
    const changes = trackChanges(workspace);
    await changes.beforeWrite();
    const keep = async (): Promise<void> => {
      const { diff, note } = await changes.finish({ binary: true });
      if (note) throw new Error(note);
      if (diff === patch) return;
      mkdirSync(dirname(patchFile), { recursive: true, mode: 0o700 });
      writeFileSync(`${patchFile}.new`, diff);
      renameSync(`${patchFile}.new`, patchFile);
      patch = diff;
    };
    const instructions = `These tools work on a copy of the project, in ${workspace.root} of a sandbox. Paths are relative to it. The user finds the changes in ${patchFile}`;
    log.info(`Working on a copy in ${workspace.id}. Changes go to ${patchFile}`);
    return {
      workspace,
      instructions,
      keepChanges() {
        keeping = keeping
          .then(keep)
          .catch((error) => log.warn(`The patch is not up to date. ${messageOf(error)}`));
        return keeping;
      },
      async [Symbol.asyncDispose]() {
        await keeping;
        const refusal = await (flags.apply && patch
          ? applyPatch(directory, patchFile)
          : Promise.resolve()
        ).finally(release);
        if (refusal)
          throw new KerfError('patch', `Nothing was applied: ${refusal}. The patch is kept as ${patchFile}`);
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
