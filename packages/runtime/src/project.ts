import type { Project, ProjectOptions } from '@kerf/insight';
import { openProject } from '@kerf/insight/project';
import type { Workspace } from '@kerf/sandbox';
import { git } from '@kerf/sandbox/git';
import { ConfigError } from '@kerf/schema';
import { openLanguageServers } from './assembly/language-servers.ts';
import { guardFor } from './assembly/permission-options.ts';
import { projectOptions } from './assembly/verification.ts';
import { type Logger, type Runtime, withoutWaiting } from './options.ts';
import { openFolder, openWorkspace } from './workspaces/open-workspace.ts';
import { type OpenedWorkspace, resolvePolicy, usesCopy } from './workspaces/policy.ts';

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
  const servers = openLanguageServers(runtime, { isCopy: false });
  let sandboxed: Promise<OpenedWorkspace> | undefined;
  const compilerFor: ProjectOptions['compilerFor'] = async (_, path) => {
    sandboxed ??= openWorkspace(runtime, resolvePolicy(sandbox, settings), 'rename');
    return servers?.compilerFor((await sandboxed).workspace, path);
  };
  return {
    ...openProject(workspace, projectOptions(runtime)),
    // Only the checks and an unsure rename run the project's code, so only they pay for a sandbox.
    rename: openProject(workspace, { ...projectOptions(runtime), compilerFor: servers && compilerFor })
      .rename,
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
    async [Symbol.asyncDispose]() {
      await servers?.dispose();
      await (await sandboxed?.catch(() => undefined))?.[Symbol.asyncDispose]();
      await workspace.dispose();
    },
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
