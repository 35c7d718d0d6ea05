import type { Workspace } from '@kerf/sandbox';
import type { Runtime } from '../options.ts';
import { ignoreDataFolder } from '../settings/folders.ts';
import type { Settings } from '../settings/load.ts';
import { type OpenedWorkspace, providerFor, type SandboxPolicy, usesCopy } from './policy.ts';
/** Opens the project as the sandbox policy says. `purpose` labels a copy, for `kerf sandbox list`. */
export async function openWorkspace(runtime: Runtime, purpose: string): Promise<OpenedWorkspace> {
  const { settings, options } = runtime;
  const policy = options.sandbox;
  if (!policy || !usesCopy(policy)) {
    const workspace = await openFolder(settings, policy);
    return { workspace, isCopy: false, [Symbol.asyncDispose]: () => workspace.dispose() };
  }
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  const { openCopy } = await import('./open-copy.ts');
  return openCopy(
    runtime,
    await providerFor(policy),
    { folder: settings.directory, repo: policy.repo, ref: policy.ref },
    purpose,
  );
}

/** Opens the project folder itself. With a policy, its commands are confined. */
export async function openFolder(
  { directory, dataDirectory, passEnv, secretVariables }: Settings,
  policy?: SandboxPolicy,
): Promise<Workspace> {
  ignoreDataFolder(dataDirectory, directory);
  const { openLocalWorkspace } = await import('@kerf/sandbox-local');
  return openLocalWorkspace(directory, {
    passEnv,
    secretEnv: secretVariables,
    confine: policy && { network: policy.network },
  });
}
