import type { Project } from '@kerf/insight';
import { openProject } from '@kerf/insight/project';
import type { Workspace } from '@kerf/sandbox';
import { git } from '@kerf/sandbox/git';
import { ConfigError } from '@kerf/schema';
import { guardFor } from './assembly/permission-options.ts';
import { projectOptions } from './assembly/verification.ts';
import { type Logger, type Runtime, withoutWaiting } from './options.ts';
import { openFolder, openWorkspace } from './workspaces/open-workspace.ts';
import { resolvePolicy, usesCopy } from './workspaces/policy.ts';

/** The project in its own folder. Its checks run in the sandbox, obey the permission rules, and compare failures with the last commit. */
export async function openGuardedProject(runtime: Runtime): Promise<Project & AsyncDisposable> {
  const { settings, log } = runtime;
  const { ask, sandbox } = runtime.options;
  if (usesCopy(sandbox))
    throw new ConfigError(
      'openProject works on the folder itself, so its sandbox can only be confined or local.',
    );
  runtime.warnOfIgnored(settings);
  const workspace = await openFolder(settings);
  return {
    ...openProject(workspace, projectOptions(runtime)),
    // Only the checks run the project's code, so only they pay for a sandbox.
    async verify(options) {
      await using opened = await openWorkspace(runtime, resolvePolicy(sandbox, settings), 'verify');
      const guard = guardFor(runtime, opened, {
        ask: typeof ask === 'function' ? withoutWaiting(ask) : undefined,
      });
      opened.useAskHost(guard.askHost);
      return await openProject(opened.workspace, projectOptions(runtime)).verify({
        authorize: guard.authorize,
        copyBefore: () => copyLastCommit(opened.workspace, log, options?.signal),
        ...options,
      });
    },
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
