import type { Workspace } from '@kerf/sandbox';
import { type ConfineOptions, openLocalWorkspace, probeConfinement } from '@kerf/sandbox-local';
import type { SandboxPolicy } from '@kerf/schema';
import type { Runtime } from '../options.ts';
import { ignoreDataFolder } from '../settings/folders.ts';
import type { Settings } from '../settings/load.ts';
import { confinementFor } from './confinement.ts';
import { type OpenedWorkspace, usesCopy } from './policy.ts';

/** Opens the project as the sandbox policy says. `purpose` labels a copy, for `kerf sandbox list`. */
export async function openWorkspace(
  runtime: Runtime,
  policy: SandboxPolicy,
  purpose: string,
): Promise<OpenedWorkspace> {
  const { settings } = runtime;
  if (usesCopy(policy)) {
    ignoreDataFolder(settings.dataDirectory, settings.directory);
    const { openCopy } = await import('./open-copy.ts');
    const source = { folder: settings.directory, repo: policy.repo, ref: policy.ref };
    return openCopy(runtime, { policy, purpose }, source);
  }
  const { confine, useAskHost } = confinementFor(policy, settings);
  const confinementProblem = policy.fallback ? await whyNotConfined(settings.directory) : undefined;
  if (confinementProblem)
    runtime.log.warn(`Commands can't be confined here, so they need approval. ${confinementProblem}`);
  const isConfined = policy.kind === 'confined' && !confinementProblem;
  const workspace = await openFolder(settings, isConfined ? confine : undefined);
  workspace.confinement?.sendWarningsTo?.((text) => runtime.log.warn(text));
  const dispose = (): Promise<void> => workspace.dispose();
  return { workspace, policy, isCopy: false, confinementProblem, useAskHost, [Symbol.asyncDispose]: dispose };
}

/** Why commands in this folder can't be confined, with the remedies. `undefined` if they can be. */
export async function whyNotConfined(directory: string): Promise<string | undefined> {
  const problem = await probeConfinement(directory);
  const turnOff = 'To work without confinement, pass --sandbox local or set KERF_SANDBOX=local.';
  return problem && `${problem.reason} ${problem.remedy} ${turnOff}`;
}

/** Starts the trial of confinement, so that it runs while the model's code loads. Its answer is cached. */
export function probeEarly({ options, settings }: Runtime): void {
  if ((options.sandbox?.kind ?? settings.values.KERF_SANDBOX ?? 'confined') === 'confined')
    whyNotConfined(settings.directory).catch(() => {});
}

/** Opens the project folder itself. */
export async function openFolder(
  { directory, dataDirectory, passEnv, secretVariables }: Settings,
  confine?: ConfineOptions,
): Promise<Workspace> {
  ignoreDataFolder(dataDirectory, directory);
  return openLocalWorkspace(directory, { passEnv, secretEnv: secretVariables, confine });
}
