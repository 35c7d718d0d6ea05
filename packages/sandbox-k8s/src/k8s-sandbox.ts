import type { SandboxProvider } from '@kerf/sandbox';
import { remoteProvider } from '@kerf/sandbox/provider';
import { parseOptions } from '@kerf/schema/utils';
import { loadCluster } from './cluster.ts';
import { k8sEngine } from './k8s-engine.ts';
import { type K8sSandboxOptions, optionsSchema } from './options.ts';

/** A provider that makes one pod for each workspace, in the cluster of the kubeconfig or the one that it runs in. */
export function k8sSandbox(options: K8sSandboxOptions = {}): SandboxProvider {
  const settings = parseOptions('k8sSandbox', optionsSchema, options);
  return remoteProvider('k8s', k8sEngine(loadCluster(settings), settings));
}
