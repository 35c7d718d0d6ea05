import { dirname } from 'node:path';
import type { Equipment } from '@kerf/agent';
import { fileApprovals } from '@kerf/permissions';
import type { Settings } from '../settings/load.ts';
import { folderRecord } from '../settings/trust.ts';

export function permissionOptions(settings: Settings, agent: string): Equipment['permissions'] {
  const { rules, repositoryRules, guardWhenTainted, files, trust, values } = settings;
  const approvals = folderRecord(settings.dataDirectory, 'approvals', settings.directory);
  const folders = [files.userJson, files.repositoryJson, trust.record, approvals].map(dirname);
  const namedFile = values.KERF_ENV_FILE ? [values.KERF_ENV_FILE] : [];
  return {
    agent: agent === 'plan' ? 'plan' : 'build',
    rules,
    repositoryRules,
    guardWhenTainted,
    approvals: fileApprovals(approvals),
    settingsPaths: [...folders, files.repositoryEnv, ...namedFile],
    privatePaths: [dirname(files.userEnv), files.userEnv, settings.dataDirectory, ...namedFile],
  };
}
