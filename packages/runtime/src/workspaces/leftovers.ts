import { hostname } from 'node:os';
import { isRunning } from '@kerf/sandbox/processes';
import { type ListedWorkspace, listWorkspaces, pruneWorkspaces } from '@kerf/sandbox/provider';
import type { SandboxPolicy } from '@kerf/schema';
import { providerFor } from './policy.ts';

/** A run's id names the process that it belongs to, so that a prune can tell when nobody is left to dispose of it. */
export function ownRunId(purpose: string): string {
  return `kerf_${hostname()}_${process.pid}_${purpose}`;
}

/** The run's purpose, if the process on this machine that started it has exited. */
export function abandonedPurpose(runId: string): string | undefined {
  const [, host, pid, purpose] = /^kerf_(.*)_(\d+)_([^_]+)$/.exec(runId) ?? [];
  return host === hostname() && !isAnotherProcess(Number(pid)) ? purpose : undefined;
}

/** This process's own id counts as unused: in a container, each start gets the same one. */
function isAnotherProcess(pid: number): boolean {
  return pid > 0 && pid !== process.pid && isRunning(pid);
}

/** A workspace that exists on an engine. An `abandoned` one belongs to a Kerf that has exited. */
export interface SandboxInfo extends Pick<ListedWorkspace['labels'], 'owner' | 'runId' | 'expiresAt'> {
  id: string;
  sandbox: string;
  state: 'abandoned' | 'expired' | 'active';
}

function stateOf({ expired, labels }: ListedWorkspace): SandboxInfo['state'] {
  if (abandonedPurpose(labels.runId)) return 'abandoned';
  return expired ? 'expired' : 'active';
}

/** Lists the workspaces of one owner, by default this user, on the policy's engine. */
export async function listSandboxes(
  policy: SandboxPolicy,
  { owner }: { owner?: string } = {},
): Promise<SandboxInfo[]> {
  const provider = await providerFor(policy);
  const listed = await listWorkspaces(provider, { owner });
  return listed.map((info) => ({
    id: info.id,
    sandbox: provider.name,
    state: stateOf(info),
    ...info.labels,
  }));
}

/** Removes the workspaces that are expired or abandoned. With `all`, it removes the active ones too. */
export async function pruneSandboxes(
  policy: SandboxPolicy,
  { owner, all }: { owner?: string; all?: boolean } = {},
): Promise<Awaited<ReturnType<typeof pruneWorkspaces>> & { kept: number }> {
  let kept = 0;
  function where(info: ListedWorkspace): boolean {
    const isKept = !all && stateOf(info) === 'active';
    if (isKept) kept++;
    return !isKept;
  }
  return { ...(await pruneWorkspaces(await providerFor(policy), { owner, where })), kept };
}
