import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { CoreV1Api, KubeConfig, NetworkingV1Api } from '@kubernetes/client-node';
import type { K8sSettings } from './options.ts';

export interface Cluster {
  config: KubeConfig;
  server: string;
  namespace: string;
  core: CoreV1Api;
  networking: NetworkingV1Api;
}

export function loadCluster({ kubeconfig, context, namespace }: K8sSettings): Cluster {
  const config = new KubeConfig();
  try {
    if (kubeconfig) config.loadFromFile(kubeconfig);
    else config.loadFromDefault(undefined, true);
  } catch (cause) {
    // The rest of a YAML error quotes the file, which holds credentials.
    throw new ConfigError(`The kubeconfig can't be read: ${messageOf(cause).split('\n')[0]}`);
  }
  // With nothing to load, the client makes up a cluster on localhost.
  if (
    config.currentContext === 'loaded-context' &&
    config.getCurrentCluster()?.server === 'http://localhost:8080'
  ) {
    throw new ConfigError(
      'There is no kubeconfig. Set KUBECONFIG, or run in a pod that has a service account.',
    );
  }
  if (context) config.setCurrentContext(context);
  const server = config.getCurrentCluster()?.server;
  if (!server) {
    throw new ConfigError(
      `The kubeconfig has no cluster for the context "${config.currentContext ?? ''}". Choose another.`,
    );
  }
  return {
    config,
    server,
    namespace: namespace ?? (config.getContextObject(config.currentContext)?.namespace?.trim() || 'default'),
    core: config.makeApiClient(CoreV1Api),
    networking: config.makeApiClient(NetworkingV1Api),
  };
}
