import type { SandboxProvider } from '@kerf/sandbox';
import type { SandboxFlags, SandboxName } from './flags.ts';

/** Each engine's client is loaded only when it is chosen. */
export async function providerFor(name: SandboxName, flags: SandboxFlags = {}): Promise<SandboxProvider> {
  const { image, network, memory: memoryMiB, cpus, namespace, scheduleTimeout } = flags;
  const options = { image, network, resources: { memoryMiB, cpus } };
  if (name === 'docker') return (await import('@kerf/sandbox-docker')).dockerSandbox(options);
  if (name === 'k8s') {
    const scheduleTimeoutMs = scheduleTimeout && scheduleTimeout * 1000;
    return (await import('@kerf/sandbox-k8s')).k8sSandbox({ ...options, namespace, scheduleTimeoutMs });
  }
  return (await import('@kerf/sandbox-local')).localSandbox({ confine: name === 'confined' && { network } });
}
