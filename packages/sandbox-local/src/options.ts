import { z } from 'zod';

export interface ConfineOptions {
  /** Whether commands have the host's network. False by default. */
  network?: boolean;
  /** Paths that stay readable though they lie in a hidden folder, beside the usual toolchains. `~` is allowed. */
  toolchains?: readonly string[];
}

export interface LocalWorkspaceOptions {
  /** Runs commands and file operations under bubblewrap. Where that can't be had, no workspace is given. */
  confine?: boolean | ConfineOptions;
  /** Variables to set for every command. */
  env?: Readonly<Record<string, string>>;
  /** Names of the host's variables to pass on, though they would be held back. A last `*` matches any ending. */
  passEnv?: readonly string[];
}

export interface LocalSandboxOptions extends LocalWorkspaceOptions {
  /** Where the workspaces are kept. By default, a folder of this user's in the temporary folder. */
  directory?: string;
}

const confineSchema = z.strictObject({
  network: z.boolean().optional(),
  toolchains: z.array(z.string().min(1)).optional(),
});

export const workspaceOptionsSchema = z.strictObject({
  confine: z.union([z.boolean(), confineSchema]).optional(),
  env: z.record(z.string().regex(/^[^=\0]+$/), z.string().regex(/^[^\0]*$/)).optional(),
  passEnv: z.array(z.string().min(1)).optional(),
});

export const sandboxOptionsSchema = workspaceOptionsSchema.extend({
  directory: z.string().min(1).optional(),
});
