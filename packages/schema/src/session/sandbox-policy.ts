import { z } from 'zod';

const text = z.string().min(1).optional();
const texts = z.array(z.string().min(1)).optional();
const amount = z.number().positive().optional();

/** Where a session's tools run, and what they can reach there. */
export const sandboxPolicySchema = z.object({
  /**
   * `confined` works on the folder itself, with the OS limiting what commands reach, and `local` with no limit.
   * `docker` and `k8s` work on a copy in a container.
   */
  kind: z.enum(['local', 'confined', 'docker', 'k8s']),
  /** Where this machine can't confine commands, they ask and then run unconfined. Without it, that is an error. */
  fallback: z.boolean().optional(),
  /** Lets commands use all of the network. */
  network: z.boolean().optional(),
  /** These three widen confinement, beside the lists in the settings. */
  allowHosts: texts,
  allowRead: texts,
  allowWrite: texts,
  /** Works on a clone of this repository, at `ref`, in place of the folder. */
  repo: text,
  ref: text,
  /** These three apply to containers. */
  image: text,
  memoryMiB: amount,
  cpus: amount,
  /** These two apply to Kubernetes. */
  namespace: text,
  scheduleTimeoutMs: amount,
});
export type SandboxPolicy = z.infer<typeof sandboxPolicySchema>;
