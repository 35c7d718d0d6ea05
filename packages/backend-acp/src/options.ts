import type { ProposedCall } from '@kerf/schema';
import { callback } from '@kerf/schema/parse';
import { z } from 'zod';

export interface AcpBackendOptions {
  /** The agent's program. It is started in the workspace's root, once for each task. */
  command: string;
  args?: readonly string[];
  /** Added to the workspace's environment, which holds none of the host's keys. */
  env?: Readonly<Record<string, string>>;
  /**
   * Answers the agent's permission requests; the task's `authorize` must agree too. With neither of them,
   * every request is refused.
   */
  onPermission?(call: ProposedCall): boolean | Promise<boolean>;
  /**
   * In a confined workspace, starts the agent outside the confinement, where its login and its model are. The
   * commands and files that it asks Kerf for stay confined.
   */
  unconfined?: boolean;
  /** How long the agent may take to start and open a session; a minute by default. */
  startTimeoutMs?: number;
}

export const optionsSchema = z.strictObject({
  command: z.string().min(1),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  unconfined: z.boolean().optional(),
  onPermission: callback().optional(),
  startTimeoutMs: z.int32().positive().optional(),
});
