import { SandboxError } from '@kerf/schema';
import type { V1NetworkPolicy } from '@kubernetes/client-node';
import { type Cluster, IN_TIME } from './cluster.ts';
import { failedTo, statusOf, unlessMissing } from './cluster-error.ts';

export const NETWORK_LABEL = 'kerf.network';

const NAME = 'kerf-default-deny';

/** The same as the first in manifests/network-policy.yaml. */
export const DENY_POLICY: V1NetworkPolicy = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'NetworkPolicy',
  metadata: { name: NAME },
  spec: { podSelector: { matchLabels: { [NETWORK_LABEL]: 'denied' } }, policyTypes: ['Ingress', 'Egress'] },
};

/** A pod has a network unless a policy takes it away, so none is started without the policy. */
export async function ensureDenyPolicy(cluster: Cluster): Promise<void> {
  const { networking, namespace } = cluster;
  try {
    if (await unlessMissing(networking.readNamespacedNetworkPolicy({ namespace, name: NAME }, IN_TIME)))
      return;
    await networking.createNamespacedNetworkPolicy({ namespace, body: DENY_POLICY }, IN_TIME);
  } catch (cause) {
    if (statusOf(cause) === 409) return;
    if (statusOf(cause) !== 403) failedTo(cluster, `make the NetworkPolicy ${NAME}`)(cause);
    throw new SandboxError(
      `The NetworkPolicy ${NAME} keeps pods off the network, and this account can neither find nor make it in the namespace ${namespace}. Apply the manifests of @kerf/sandbox-k8s there, or allow the network.`,
      { cause },
    );
  }
}
