import { setTimeout } from 'node:timers/promises';
import type { SandboxProvider } from '@kerf/sandbox';
import {
  type ContainerEngine,
  DEFAULT_IMAGE,
  DEFAULT_IMAGE_HINT,
  readLabels,
  remoteProvider,
  WORKSPACE_LABEL,
} from '@kerf/sandbox/provider';
import { SandboxError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import type { V1ContainerStatus, V1Pod } from '@kubernetes/client-node';
import { type Cluster, failedTo, loadCluster, request, unlessMissing, unlessPresent } from './cluster.ts';
import { ensureDenyPolicy, NETWORK_LABEL } from './network-policy.ts';
import { openExec } from './open-exec.ts';
import { type K8sSandboxOptions, type K8sSettings, optionsSchema } from './options.ts';
import { podSpec } from './pod-spec.ts';

const POLL_MS = 200;
const IMAGE_FAULT = /^(ErrImage|ImagePullBackOff|ImageInspectError|InvalidImageName|RegistryUnavailable)/;
const START_FAULT = /^(CreateContainer|RunContainer)/;

/** A provider that makes one pod for each workspace, in the cluster of the kubeconfig or the one that it runs in. */
export function k8sSandbox(options: K8sSandboxOptions = {}): SandboxProvider {
  const settings = parseOptions('k8sSandbox', optionsSchema, options);
  return remoteProvider('k8s', k8sEngine(loadCluster(settings), settings));
}

function k8sEngine(cluster: Cluster, settings: K8sSettings): ContainerEngine {
  const { core, namespace } = cluster;
  const read = (name: string): Promise<V1Pod | undefined> =>
    unlessMissing(request((options) => core.readNamespacedPod({ namespace, name }, options))).catch(
      failedTo(cluster, 'show a pod'),
    );

  async function untilRunning(id: string, signal: AbortSignal | undefined): Promise<void> {
    const began = Date.now();
    let waited = 0;
    for (;;) {
      // A long wait is asked about less often.
      await setTimeout(Math.max(POLL_MS, (Date.now() - began) / 100), undefined, { signal });
      const pod = await read(id);
      const fault = whyBroken(id, pod);
      if (fault || !pod) throw new SandboxError(fault ?? '');
      if (isRunning(pod)) return;
      const unscheduled = whyUnscheduled(pod);
      if (unscheduled) waited = Date.now() - began;
      if (unscheduled && waited >= settings.scheduleTimeoutMs) {
        throw new SandboxError(
          `The pod can't be scheduled: ${unscheduled} Ask for less, or wait longer for room (scheduleTimeoutMs, or --schedule-timeout).`,
        );
      }
      if (Date.now() - began - waited >= settings.startTimeoutMs) {
        throw new SandboxError(
          `The pod ${id} did not start in ${settings.startTimeoutMs} ms. See why with: kubectl events -n ${namespace} --for pod/${id}`,
        );
      }
    }
  }

  return {
    // Only the cluster's network plugin knows whether it enforces the policy.
    network: settings.network || undefined,
    async prepare() {
      if (!settings.network) await ensureDenyPolicy(cluster);
    },
    async start(id, { labels, image = settings.image, signal }) {
      const body = podSpec(id, labels, { ...settings, image });
      const creation = request((options) => core.createNamespacedPod({ namespace, body }, options));
      await unlessPresent(creation).catch(failedTo(cluster, 'make a pod'));
      await untilRunning(id, signal);
    },
    async find(id) {
      const labelSelector = id ? `${WORKSPACE_LABEL}=${id}` : WORKSPACE_LABEL;
      // Without a limit, the list comes whole.
      const { items } = await request((options) =>
        core.listNamespacedPod({ namespace, labelSelector }, options),
      ).catch(failedTo(cluster, 'list pods'));
      return items.flatMap(({ metadata = {} }) => {
        const { name = '', annotations, deletionTimestamp } = metadata;
        const labels = deletionTimestamp ? undefined : readLabels(name, annotations);
        return labels
          ? { id: name, labels, network: metadata.labels?.[NETWORK_LABEL] === 'allowed' || undefined }
          : [];
      });
    },
    open: (id, argv, listener) => openExec(cluster, id, argv, listener),
    async explain(id) {
      const pod = await read(id);
      return (
        whyBroken(id, pod) ??
        (pod?.status?.phase === 'Pending' ? `The pod ${id} has not started.` : undefined)
      );
    },
    async remove(name) {
      // Nothing in it is worth a grace period.
      const removal = request((options) =>
        core.deleteNamespacedPod({ namespace, name, gracePeriodSeconds: 0 }, options),
      );
      await unlessMissing(removal).catch(failedTo(cluster, 'delete a pod'));
    },
  };
}

function isRunning({ status }: V1Pod): boolean {
  return status?.containerStatuses?.[0]?.state?.running !== undefined;
}

/** The scheduler's reason for not placing the pod, if it has tried. */
function whyUnscheduled({ status }: V1Pod): string | undefined {
  const condition = status?.conditions?.find(({ type }) => type === 'PodScheduled');
  return condition?.status === 'False' ? (condition.message ?? condition.reason) : undefined;
}

/** Why the pod will never run anything, or `undefined` while it may. */
function whyBroken(id: string, pod: V1Pod | undefined): string | undefined {
  if (!pod || pod.metadata?.deletionTimestamp) return `The pod ${id} was removed.`;
  const { phase, reason, message, initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {};
  if (reason === 'DeadlineExceeded') return `The pod ${id} reached its deadline.`;
  if (phase === 'Failed' && reason) return `The pod ${id} failed (${reason}): ${message}`;
  const unfinished = initContainerStatuses.filter(({ state }) => state?.terminated?.exitCode !== 0);
  return [...unfinished, ...containerStatuses].map((status) => faultOf(id, status)).find(Boolean);
}

function faultOf(id: string, { image, state }: V1ContainerStatus): string | undefined {
  const { reason = '', message = '' } = state?.waiting ?? state?.terminated ?? {};
  if (IMAGE_FAULT.test(reason)) {
    if (image === DEFAULT_IMAGE) return `The image ${image} is missing from the node. ${DEFAULT_IMAGE_HINT}`;
    return `The image ${image} is missing, and could not be pulled: ${message}. Check its name.`;
  }
  if (/executable file not found/.test(message))
    return `The image ${image} has no sh on its PATH. Use one with a POSIX shell.`;
  if (reason === 'OOMKilled') return `The pod ${id} was killed because it ran out of memory.`;
  if (START_FAULT.test(reason) || reason === 'StartError') return `The pod ${id} could not start: ${message}`;
  if (state?.terminated?.exitCode === 127)
    return `The image ${image} lacks mkdir or sleep. Use one with the usual utilities.`;
  return state?.terminated && `The pod ${id} was stopped (exit code ${state.terminated.exitCode}).`;
}
