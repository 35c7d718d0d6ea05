import type { SandboxProvider, Workspace } from '@kerf/sandbox';
import { z } from 'zod';

/** Where tools run, and what they can reach there. */
export interface SandboxPolicy {
  /**
   * `confined` works on the folder itself, with the OS limiting what commands reach. `docker` and `k8s` work on a
   * copy in a container. `local` works on a copy in a temporary folder, and confines nothing.
   */
  kind: 'local' | 'confined' | 'docker' | 'k8s';
  /** Lets commands use the network. */
  network?: boolean;
  /** Works on a clone of this repository, at `ref`, in place of the folder. */
  repo?: string;
  ref?: string;
  /** These three apply to containers. */
  image?: string;
  memoryMiB?: number;
  cpus?: number;
  /** These two apply to Kubernetes. */
  namespace?: string;
  scheduleTimeoutMs?: number;
}

const text = z.string().optional();
const amount = z.number().positive().optional();

export const policySchema: z.ZodType<SandboxPolicy> = z.strictObject({
  kind: z.enum(['local', 'confined', 'docker', 'k8s']),
  network: z.boolean().optional(),
  repo: text,
  ref: text,
  image: text,
  memoryMiB: amount,
  cpus: amount,
  namespace: text,
  scheduleTimeoutMs: amount,
});

/** Whether the policy means a copy or a clone, and not the folder itself. */
export function usesCopy(policy: SandboxPolicy | undefined): boolean {
  return policy !== undefined && (policy.kind !== 'confined' || policy.repo !== undefined);
}

/** Each engine's client is loaded only when it is chosen. */
export async function providerFor(policy: SandboxPolicy): Promise<SandboxProvider> {
  const { kind, image, network, memoryMiB, cpus, namespace, scheduleTimeoutMs } = policy;
  const options = { image, network, resources: { memoryMiB, cpus } };
  if (kind === 'docker') return (await import('@kerf/sandbox-docker')).dockerSandbox(options);
  if (kind === 'k8s')
    return (await import('@kerf/sandbox-k8s')).k8sSandbox({ ...options, namespace, scheduleTimeoutMs });
  return (await import('@kerf/sandbox-local')).localSandbox({ confine: kind === 'confined' && { network } });
}

/** A workspace that was opened under a policy. Disposing of it removes a copy. */
export interface OpenedWorkspace extends AsyncDisposable {
  workspace: Workspace;
  /** Changes to a copy reach the folder only as a patch. */
  isCopy: boolean;
}
