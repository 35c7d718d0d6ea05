import { isDeepStrictEqual } from 'node:util';
import { SandboxError } from '@kerf/schema';
import type { V1NetworkPolicy } from '@kubernetes/client-node';
import { type Cluster, failedTo, request, statusOf, unlessMissing, unlessPresent } from './cluster.ts';

export const NETWORK_LABEL = 'kerf.network';

const NAME = 'kerf-default-deny';
const SELECTED = { [NETWORK_LABEL]: 'denied' };

/** The same as the first in manifests/network-policy.yaml. */
export const DENY_POLICY: V1NetworkPolicy = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'NetworkPolicy',
  metadata: { name: NAME },
  spec: { podSelector: { matchLabels: SELECTED }, policyTypes: ['Ingress', 'Egress'] },
};

/** A pod has a network unless a policy takes it away, so none is started without the policy. */
export async function ensureDenyPolicy(cluster: Cluster): Promise<void> {
  const { namespace } = cluster;
  const policy = await findOrMake(cluster).catch((cause) => {
    if (statusOf(cause) !== 403) failedTo(cluster, `make the NetworkPolicy ${NAME}`)(cause);
    throw new SandboxError(
      `The NetworkPolicy ${NAME} keeps pods off the network, and this account can neither find nor make it in the namespace ${namespace}. Apply the manifests of @kerf/sandbox-k8s there, or allow the network.`,
      { cause },
    );
  });
  if (deniesAll(policy)) return;
  throw new SandboxError(
    `The NetworkPolicy ${NAME} in the namespace ${namespace} was changed, and no longer keeps pods off the network. Restore it, and put what you allow in a policy of its own.`,
  );
}

async function findOrMake({ networking, namespace }: Cluster): Promise<V1NetworkPolicy> {
  const found = await unlessMissing(
    request((options) => networking.readNamespacedNetworkPolicy({ namespace, name: NAME }, options)),
  );
  if (found) return found;
  await unlessPresent(
    request((options) => networking.createNamespacedNetworkPolicy({ namespace, body: DENY_POLICY }, options)),
  );
  return DENY_POLICY;
}

function deniesAll({ spec = {} }: V1NetworkPolicy): boolean {
  const {
    podSelector: { matchLabels = SELECTED, matchExpressions } = {},
    policyTypes,
    ingress,
    egress,
  } = spec;
  const selects = isDeepStrictEqual(matchLabels, SELECTED) && !matchExpressions?.length;
  return selects && new Set(policyTypes).size === 2 && !ingress?.length && !egress?.length;
}
