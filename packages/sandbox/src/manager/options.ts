import { userInfo } from 'node:os';
import { callback, TIMER_MAX_MS, unlessThrown } from '@kerf/schema/parse';
import { z } from 'zod';
import type { SandboxProvider } from '../provider.ts';
import { credentialsSchema, type GitCredentials } from './clone/credentials.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The options of `createWorkspaceManager`. */
export interface WorkspaceManagerOptions {
  provider: SandboxProvider;
  /** Whether the model may clone this URL. Without it, the model may clone nothing. */
  allowRepo?: (repo: string, run: { runId: string }) => boolean | Promise<boolean>;
  /** For HTTP and HTTPS clones. A fixed value goes to the host of every repository that is cloned. */
  gitCredentials?:
    | GitCredentials
    | ((repo: string) => GitCredentials | undefined | Promise<GitCredentials | undefined>);
  /** Whether the manager's tools give the repository's instructions. True by default. */
  repositoryInstructions?: boolean;
  /** 8 by default. */
  maxWorkspacesPerRun?: number;
  /** Disposes of a workspace that is not used for this long, unless its run waits for approval. */
  idleTimeoutMs?: number;
  /** When a workspace expires, and may be pruned or ended by its provider. 24 hours by default. */
  lifetimeMs?: number;
  /** Whose workspaces these are: no other's is attached to. The user's name by default. */
  owner?: string;
}

type Defaulted = 'repositoryInstructions' | 'maxWorkspacesPerRun' | 'lifetimeMs' | 'owner';

export type ManagerSettings = WorkspaceManagerOptions & Required<Pick<WorkspaceManagerOptions, Defaulted>>;

export const labelSchema: z.ZodString = z.string().min(1).max(200);

const isFunction = (value: unknown): boolean => typeof value === 'function';

export const optionsSchema: z.ZodType<ManagerSettings> = z.strictObject({
  provider: z.custom<SandboxProvider>(
    (value) => isFunction((value as SandboxProvider | undefined)?.create),
    'must be a provider, such as localSandbox()',
  ),
  allowRepo: callback<ManagerSettings['allowRepo']>().optional(),
  gitCredentials: z
    .custom<ManagerSettings['gitCredentials']>(
      (value) => isFunction(value) || credentialsSchema.safeParse(value).success,
      'must be { username, password } or { token }, each on one line, or a function that gives one',
    )
    .optional(),
  repositoryInstructions: z.boolean().default(true),
  maxWorkspacesPerRun: z.int().min(1).default(8),
  idleTimeoutMs: z.int().min(1).max(TIMER_MAX_MS).optional(),
  lifetimeMs: z.int().min(1).default(DAY_MS),
  owner: labelSchema.default(defaultOwner),
});

export function defaultOwner(): string {
  // A container's user often has no name.
  return unlessThrown(() => userInfo().username) ?? `user-${process.getuid?.()}`;
}
