import type { Workspace } from '@kerf/sandbox';
import { trackChanges } from '@kerf/sandbox/changes';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { KerfError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { log } from '../log.ts';
import { applyPatch } from '../sandbox/apply-patch.ts';
import type { SandboxFlags } from '../sandbox/flags.ts';
import { type Copy, meansCopy, openCopy, patchFileFor, savePatch } from '../sandbox/open-copy.ts';
import type { Settings } from '../settings/load.ts';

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
  const { sandbox, network, apply } = flags;
  if (meansCopy(flags)) return keptAsPatch(await openCopy(settings, flags, 'mcp', signal), settings, apply);
  const workspace = await openLocalWorkspace(settings.directory, {
    confine: sandbox && { network },
    passEnv: settings.passEnv,
  });
  return {
    workspace,
    instructions: `These tools work on the project in ${workspace.root}. Paths are relative to it.`,
    keepChanges: async () => {},
    [Symbol.asyncDispose]: () => workspace.dispose(),
  };
}

/** A client may kill its server with little warning, so the patch is written as the work goes, and not at the end. */
async function keptAsPatch(copy: Copy, settings: Settings, apply = false): Promise<Workplace> {
  const { workspace } = copy;
  const patchFile = patchFileFor(settings, `mcp-${crypto.randomUUID().slice(0, 8)}`);
  const changes = trackChanges(workspace);
  await changes.beforeWrite().catch(async (error: unknown) => {
    await copy[Symbol.asyncDispose]();
    throw error;
  });
  let patch = '';
  let keeping = Promise.resolve();

  async function keep(): Promise<void> {
    const { diff, note } = await changes.finish({ binary: true });
    if (note) throw new Error(note);
    if (diff !== patch) savePatch(patchFile, diff);
    patch = diff;
  }

  log.info(`Working on a copy in ${workspace.id}. Changes go to ${patchFile}`);
  return {
    workspace,
    instructions: `These tools work on a copy of the project, in ${workspace.root} of a sandbox. Paths are relative to it. The user finds the changes in ${patchFile}`,
    keepChanges() {
      keeping = keeping
        .then(keep)
        .catch((error) => log.warn(`The patch is not up to date. ${messageOf(error)}`));
      return keeping;
    },
    async [Symbol.asyncDispose]() {
      await using _copy = copy;
      await keeping;
      const refusal = apply && patch && (await applyPatch(settings, patchFile));
      if (refusal)
        throw new KerfError('patch', `Nothing was applied: ${refusal}. The patch is kept as ${patchFile}`);
    },
  };
}
