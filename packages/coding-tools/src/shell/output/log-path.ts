import { randomUUID } from 'node:crypto';
import type { Workspace } from '@kerf/sandbox';
import type { WorkspaceCall } from '@kerf/sandbox/tools';

const emptyLogs = new WeakMap<Workspace, string>();

export function newLogName(kind: 'bash' | 'job'): string {
  return `${kind}-${randomUUID().slice(0, 8)}`;
}

export function logPath({ workspace, context }: WorkspaceCall, name: string): string {
  return `${context.outputDirectory ?? workspace.scratch}/${name}.log`;
}

/** The workspace that writes the logs. A folder that is shared with a confined one can be written only from outside. */
export function logHost({ workspace, context }: WorkspaceCall): Workspace {
  const { confinement } = workspace;
  return confinement?.shared.includes(context.outputDirectory ?? '') ? confinement.unconfined : workspace;
}

/** All streams with nothing in them share a log, so that a silent command costs no file. */
export async function emptyLog(call: WorkspaceCall): Promise<string> {
  const path = logPath(call, 'empty');
  if (emptyLogs.get(call.workspace) !== path) await logHost(call).writeFile(path, '', { mode: 0o600 });
  emptyLogs.set(call.workspace, path);
  return path;
}
