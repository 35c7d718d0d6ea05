import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkspaceManager, type SandboxProvider } from '@kerf/sandbox';
import { copyFolderIn } from '@kerf/sandbox/provider';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import type { SandboxPolicy } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { extensionsFor } from '../assembly/extensions.ts';
import type { Runtime } from '../options.ts';
import { readStructuredFile } from '../settings/structured.ts';
import { confinementFor } from './confinement.ts';
import { copyDependencies, type IgnoredFiles } from './dependencies.ts';
import { ownRunId } from './leftovers.ts';
import { type OpenedWorkspace, providerFor } from './policy.ts';

export interface CopySource {
  /** It is copied, unless there is a `repo`. */
  folder: string;
  repo?: string;
  ref?: string;
  image?: string;
}

export interface CopyOptions {
  policy: SandboxPolicy;
  /** It labels the copy, for `kerf sandbox list`. */
  purpose: string;
  /** One that copies share. A confined copy has its own, since each has its own session to ask about hosts. */
  provider?: SandboxProvider;
  /** Paths on this host that confined commands must not read. */
  denyRead?: readonly string[];
  /** Which of a folder's ignored files are copied too. By default, none. */
  ignored?: IgnoredFiles;
}

/** Makes a new workspace, with a clone of the repository or a copy of the folder. */
export async function openCopy(
  runtime: Runtime,
  { policy, purpose, provider: shared, denyRead = [], ignored }: CopyOptions,
  { folder, ...source }: CopySource,
): Promise<OpenedWorkspace> {
  const { log, settings } = runtime;
  const { signal } = runtime.options;
  const { confine, useAskHost } = confinementFor(policy, settings, denyRead);
  const provider = shared && policy.kind !== 'confined' ? shared : await providerFor(policy, confine);
  const run = createWorkspaceManager({ provider }).forRun(ownRunId(purpose));
  // A container that can't be removed must not lose the result, or hide an earlier error.
  const release = (): Promise<void> =>
    run.dispose().catch((error) => log.warn(`${messageOf(error)} Then run kerf sandbox prune.`));
  try {
    const workspace = await run.create({ ...source, signal });
    if (source.repo === undefined) {
      await using original = await openLocalWorkspace(folder);
      await copyFolderIn(original, workspace, { signal });
      if (ignored)
        await copyDependencies(original, workspace, { ignored, hidden: confine.denyRead ?? [], signal });
    }
    const project = source.repo === undefined ? realpathSync(folder) : workspace.hostRoot;
    const projectRules =
      project && project !== settings.directory ? await rulesIn(project, runtime) : undefined;
    return { workspace, policy, isCopy: true, projectRules, useAskHost, [Symbol.asyncDispose]: release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function rulesIn(
  directory: string,
  { settings, warnOfIgnored }: Runtime,
): Promise<OpenedWorkspace['projectRules']> {
  const { restrictions, leftOut } = await extensionsFor({ ...settings, directory });
  // The project's skills, commands and agents are not used, so only a broken rule matters.
  warnOfIgnored(settings, { leftOut: leftOut.filter(({ file }) => file.endsWith('.json')) });
  return {
    repositoryRules: readStructuredFile(join(directory, '.kerf/settings.json'))?.permissions ?? [],
    restrictions,
  };
}
