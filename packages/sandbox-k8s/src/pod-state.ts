import { DEFAULT_IMAGE, DEFAULT_IMAGE_HINT } from '@kerf/sandbox/provider';
import type { V1ContainerStatus, V1Pod } from '@kubernetes/client-node';

const IMAGE_FAULT = /^(ErrImage|ImagePullBackOff|ImageInspectError|InvalidImageName|RegistryUnavailable)/;
const START_FAULT = /^(CreateContainer|RunContainer)/;

export function isRunning({ status }: V1Pod): boolean {
  return status?.containerStatuses?.[0]?.state?.running !== undefined;
}

/** The scheduler's reason for not placing the pod, if it has tried. */
export function whyUnscheduled({ status }: V1Pod): string | undefined {
  const condition = status?.conditions?.find(({ type }) => type === 'PodScheduled');
  return condition?.status === 'False' ? (condition.message ?? condition.reason) : undefined;
}

/** Why the pod will never run anything, or `undefined` while it may. */
export function whyBroken(id: string, pod: V1Pod | undefined): string | undefined {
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
