import {
  type ContainerOptions,
  type ContainerResources,
  containerOptionsSchema,
  resourcesSchema,
} from '@kerf/sandbox/provider';
import { z } from 'zod';

export interface K8sSandboxOptions extends ContainerOptions {
  /** The pod's limits. */
  resources?: ContainerResources;
  /** What the scheduler reserves: by default a quarter of the memory limit, and a twentieth of the CPU limit. */
  requests?: ContainerResources;
  /** By default, that of the kubeconfig's context or of the pod that Kerf runs in. */
  namespace?: string;
  runtimeClass?: string;
  /** A file, in place of `KUBECONFIG`, `~/.kube/config` and the pod's own service account. */
  kubeconfig?: string;
  /** In place of the kubeconfig's current one. */
  context?: string;
  /** How long a pod may fit no node; 10 seconds by default. Raise it where nodes are added on demand. */
  scheduleTimeoutMs?: number;
  /** How long a scheduled pod may take to run, its image's pull included; 5 minutes by default. */
  startTimeoutMs?: number;
}

export const optionsSchema = containerOptionsSchema.extend({
  resources: resourcesSchema.prefault({}),
  requests: z
    .strictObject({ memoryMiB: z.int().positive(), cpus: z.number().positive() })
    .partial()
    .default({}),
  namespace: z
    .string()
    .regex(/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/, 'Give the name of a namespace')
    .optional(),
  runtimeClass: z.string().min(1).optional(),
  kubeconfig: z.string().min(1).optional(),
  context: z.string().min(1).optional(),
  scheduleTimeoutMs: z.number().nonnegative().default(10_000),
  startTimeoutMs: z.number().positive().default(300_000),
});

export type K8sSettings = z.output<typeof optionsSchema>;
