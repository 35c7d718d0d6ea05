import { hash } from 'node:crypto';
import type { WorkspaceLabels } from '@kerf/sandbox';
import {
  CONTAINER_HOME,
  CONTAINER_ROOT,
  CONTAINER_STATE,
  DEFAULT_IMAGE,
  IDLE_COMMAND,
  writeLabels,
} from '@kerf/sandbox/provider';
import type { V1Container, V1Pod } from '@kubernetes/client-node';
import { NETWORK_LABEL } from './network-policy.ts';
import type { K8sSettings } from './options.ts';

export const CONTAINER_NAME = 'workspace';

const FOLDERS = [CONTAINER_ROOT, CONTAINER_STATE];
const LABEL_VALUE = /^\w([\w.-]{0,61}\w)?$/;
const MAX_DEADLINE_SECONDS = 2 ** 31 - 1;

export function podSpec(id: string, labels: WorkspaceLabels, settings: K8sSettings): V1Pod {
  const { user, env, network, runtimeClass } = settings;
  const annotations = writeLabels(id, labels);
  const untilExpiry = Math.min(MAX_DEADLINE_SECONDS, Math.ceil((labels.expiresAt - Date.now()) / 1000));
  return {
    metadata: {
      name: id,
      annotations,
      labels: { ...selectable(annotations), [NETWORK_LABEL]: network ? 'allowed' : 'denied' },
    },
    spec: {
      restartPolicy: 'Never',
      // A workspace that is born expired must still be able to start.
      activeDeadlineSeconds: Math.max(60, untilExpiry),
      terminationGracePeriodSeconds: 1,
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      runtimeClassName: runtimeClass,
      securityContext: {
        runAsUser: user.uid,
        runAsGroup: user.gid,
        runAsNonRoot: user.uid !== 0,
        seccompProfile: { type: 'RuntimeDefault' },
      },
      volumes: [{ name: 'files', emptyDir: {} }],
      // A volume belongs to root, and git refuses a repository of someone else's. So the user makes folders in it.
      initContainers: [
        {
          ...container('folders', settings),
          command: ['sh', '-c', `mkdir -p ${FOLDERS.map((folder) => `/files${folder}`).join(' ')}`],
          volumeMounts: [{ name: 'files', mountPath: '/files' }],
        },
      ],
      containers: [
        {
          ...container(CONTAINER_NAME, settings),
          command: IDLE_COMMAND.map(literal),
          workingDir: CONTAINER_ROOT,
          env: Object.entries({ HOME: CONTAINER_HOME, ...env }).map(([name, value]) => ({
            name,
            value: literal(value),
          })),
          volumeMounts: FOLDERS.map((mountPath) => ({
            name: 'files',
            mountPath,
            subPath: mountPath.slice(1),
          })),
        },
      ],
    },
  };
}

function container(name: string, { image, resources, requests }: K8sSettings): V1Container {
  const amounts = (memoryMiB: number, cpus: number): Record<string, string> => ({
    memory: `${Math.ceil(memoryMiB)}Mi`,
    cpu: `${Math.ceil(cpus * 1000)}m`,
  });
  return {
    name,
    image,
    imagePullPolicy: image === DEFAULT_IMAGE ? 'Never' : 'IfNotPresent',
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
    resources: {
      limits: amounts(resources.memoryMiB, resources.cpus),
      requests: amounts(requests.memoryMiB ?? resources.memoryMiB / 4, requests.cpus ?? resources.cpus / 20),
    },
  };
}

/** Kubernetes expands `$(NAME)`, and reads `$$` as `$`. */
function literal(text: string): string {
  return text.replaceAll('$', () => '$$');
}

/** A label holds few characters. Text that it can't hold is hashed there, and kept whole in the annotation. */
function selectable(values: Record<string, string>): Record<string, string> {
  const fits = (value: string): boolean => LABEL_VALUE.test(value) && !/^_|_$/.test(value);
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      fits(value) ? value : hash('sha256', value).slice(0, 32),
    ]),
  );
}
