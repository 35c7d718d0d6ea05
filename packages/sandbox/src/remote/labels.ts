import { randomBytes } from 'node:crypto';
import type { WorkspaceLabels } from '../provider.ts';

/** Its value is the workspace's id, which is also the container's name. */
export const WORKSPACE_LABEL = 'kerf.workspace';

export function newContainerId(): string {
  return `kerf-${randomBytes(6).toString('hex')}`;
}

export function isContainerId(id: string): boolean {
  return /^kerf-[0-9a-f]{12}$/.test(id);
}

export function writeLabels(id: string, labels: WorkspaceLabels): Record<string, string> {
  return {
    [WORKSPACE_LABEL]: id,
    'kerf.owner': labels.owner,
    'kerf.run': labels.runId,
    'kerf.expires-at': String(labels.expiresAt),
  };
}

/** `undefined` when it is not ours. Labels alone don't prove that: a copy of a container inherits them. */
export function readLabels(name: string, values: Record<string, string> = {}): WorkspaceLabels | undefined {
  const { 'kerf.owner': owner, 'kerf.run': runId, 'kerf.expires-at': expiry } = values;
  if (!isContainerId(name) || values[WORKSPACE_LABEL] !== name) return undefined;
  const expiresAt = Number(expiry);
  if (owner === undefined || runId === undefined || Number.isNaN(expiresAt)) return undefined;
  return { owner, runId, expiresAt };
}
