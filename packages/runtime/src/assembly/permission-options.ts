import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Equipment } from '@kerf/agent';
import { hookScripts } from '@kerf/extensions';
import { createGuard, fileApprovals, type Guard, type PermissionOptions } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { isWithin } from '@kerf/sandbox/files';
import type { Runtime } from '../options.ts';
import { wideFolderConcern } from '../settings/folders.ts';
import { folderRecord } from '../settings/trust.ts';
import { allowancesOf, type OpenedWorkspace } from '../workspaces/policy.ts';

/** The permission rules for work in a workspace. They also protect Kerf's own settings and data. */
export function permissionOptions(
  { settings, options, log, extensions }: Runtime,
  { workspace, policy, confinementProblem, projectRules }: OpenedWorkspace,
): Equipment['permissions'] {
  const { rules, guardWhenTainted, files, trust, values } = settings;
  const repositoryRules = [...(projectRules?.repositoryRules ?? []), ...settings.repositoryRules];
  const restrictions = [...extensions.restrictions, ...(projectRules?.restrictions ?? [])];
  const approvals = folderRecord(settings.dataDirectory, 'approvals', settings.directory);
  const folders = [files.userJson, files.repositoryJson, files.localMcp, trust.record, approvals].map(
    dirname,
  );
  const namedFile = values.KERF_ENV_FILE ? [values.KERF_ENV_FILE] : [];
  const privatePaths = [dirname(files.userEnv), files.userEnv, settings.dataDirectory, ...namedFile];
  const { allowRead, allowWrite, allowHosts } = allowancesOf(policy, settings);
  return {
    scope: options.scope,
    rootConcern: options.allowWideFolder ? undefined : wideFolderConcern(workspace.root),
    rules,
    repositoryRules,
    restrictions,
    guardWhenTainted,
    approvals: fileApprovals(approvals, (text) => log.warn(text)),
    settingsPaths: [
      ...folders,
      files.repositoryEnv,
      files.repositoryMcp,
      ...namedFile,
      ...new Set(restrictions.map(({ file }) => file)),
      ...hookScripts(settings.hooks, settings.directory),
    ],
    privatePaths,
    readablePaths: allowRead,
    writablePaths: allowWrite,
    hostRoot: workspace.hostRoot,
    confinementProblem,
    // Any other host is a question of its own, which taint reaches.
    network: workspace.confinement ? policy.network === true || allowHosts.length > 0 : workspace.network,
    ...confinementOptions(workspace, privatePaths),
  };
}

/** Kerf's `own` paths stay closed, whoever approves. */
function confinementOptions(
  workspace: Workspace,
  own: readonly string[],
): Pick<PermissionOptions, 'confinement' | 'realpath'> {
  const { confinement } = workspace;
  return {
    // The person must be asked about where a link really leads, which the sandbox may hide.
    realpath: (path) => (confinement?.unconfined ?? workspace).realpath(path),
    confinement: confinement && {
      async allow(path, access, makes) {
        if (own.some((folder) => isWithin(folder, path) && !isWithin(folder, workspace.root))) return;
        if (makes && !existsSync(path)) makeEmpty(path, makes);
        await confinement.allow(path, access);
      },
    },
  };
}

/** Only what exists can be opened to commands, and opening its folder would grant more than was approved. */
function makeEmpty(path: string, kind: 'file' | 'folder'): void {
  try {
    if (kind === 'folder') mkdirSync(path, { recursive: true });
    else writeFileSync(path, '', { flag: 'wx' });
  } catch {
    // The command will fail in the same way, and say why.
  }
}

/** A guard for calls that are made outside a session. */
export function guardFor(runtime: Runtime, opened: OpenedWorkspace, more: Partial<PermissionOptions>): Guard {
  const { workspace } = opened;
  return createGuard({
    ...permissionOptions(runtime, opened),
    root: workspace.root,
    freePaths: [workspace.scratch],
    exec: (argv, options) => workspace.exec(argv, options),
    ...more,
  });
}
