import { dirname } from 'node:path';
import type { Equipment } from '@kerf/agent';
import { type Guard, type PermissionOptions, createGuard, fileApprovals } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import type { Runtime } from '../options.ts';
import { wideFolderConcern } from '../settings/folders.ts';
import { folderRecord } from '../settings/trust.ts';

/** The permission rules for work in a workspace. They also protect Kerf's own settings and data. */
export function permissionOptions(
  { settings, options }: Runtime,
  workspace: Workspace,
): Equipment['permissions'] {
  const { rules, repositoryRules, guardWhenTainted, files, trust, values } = settings;
  const approvals = folderRecord(settings.dataDirectory, 'approvals', settings.directory);
  const folders = [files.userJson, files.repositoryJson, trust.record, approvals].map(dirname);
  const namedFile = values.KERF_ENV_FILE ? [values.KERF_ENV_FILE] : [];
  return {
    scope: options.scope,
    rootConcern: options.allowWideFolder ? undefined : wideFolderConcern(workspace.root),
    rules,
    repositoryRules,
    guardWhenTainted,
    approvals: fileApprovals(approvals),
    settingsPaths: [...folders, files.repositoryEnv, ...namedFile],
    privatePaths: [dirname(files.userEnv), files.userEnv, settings.dataDirectory, ...namedFile],
  };
}

/** A guard for calls that are made outside a session. */
export function guardFor(runtime: Runtime, workspace: Workspace, more: Partial<PermissionOptions>): Guard {
  return createGuard({
    ...permissionOptions(runtime, workspace),
    root: workspace.root,
    freePaths: [workspace.scratch],
    network: workspace.network,
    realpath: (path) => workspace.realpath(path),
    exec: (argv, options) => workspace.exec(argv, options),
    ...more,
  });
}
