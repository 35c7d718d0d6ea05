import { openProject, type Project } from '@kerf/insight';
import type { Workspace } from '@kerf/sandbox';
import { git } from '@kerf/sandbox/git';
import { ConfigError } from '@kerf/schema';
import { guardFor } from './assembly/permission-options.ts';
import { projectOptions } from './assembly/verification.ts';
import type { Logger, Runtime } from './options.ts';
import { openFolder } from './workspaces/open-workspace.ts';
import { usesCopy } from './workspaces/policy.ts';
/** The project in its own folder. Its checks obey the permission rules, and compare failures with the last commit. */
export async function openGuardedProject(runtime: Runtime): Promise<Project & AsyncDisposable> {
  const { settings, log } = runtime;
  const { ask, sandbox } = runtime.options;
  if (usesCopy(sandbox))
    throw new ConfigError('openProject works on the folder itself, so its sandbox can only be confined.');
  runtime.warnOfIgnored(settings);
  const workspace = await openFolder(settings, sandbox);
  const project = openProject(workspace, projectOptions(runtime));
  return {
    ...project,
    verify: (options) =>
      project.verify({
        authorize: guardFor(runtime, workspace, {
          ask: typeof ask === 'function' ? async (request, given) => ask(request, given) : undefined,
        }).authorize,
        copyBefore: () => copyLastCommit(workspace, log, options?.signal),
        ...options,
      }),
    [Symbol.asyncDispose]: () => workspace.dispose(),
  };
}

/** It uses a separate index, so that the repository is only read. */
async function copyLastCommit(
  workspace: Workspace,
  log: Logger,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const folder = `${workspace.scratch}/last-commit`;
  log.info('Checking whether the last commit fails too');
  await workspace.exec(['mkdir', folder]);
  const tree = await git(workspace, ['rev-parse', '--verify', 'HEAD:./'], { signal });
  if (tree.exitCode !== 0) return undefined;
  const env = { GIT_INDEX_FILE: `${folder}.index`, GIT_WORK_TREE: folder };
  const copied = await git(workspace, ['read-tree', '--reset', '-u', tree.stdout.trim()], { env, signal });
  return copied.exitCode === 0 ? folder : undefined;
}
