import { z } from 'zod';

export interface LocalWorkspaceOptions {
  /** Variables to set for every command. */
  env?: Readonly<Record<string, string>>;
  /** Names of the host's variables to pass on, beside those of toolchains. A last `*` matches any ending. */
  passEnv?: readonly string[];
}

export interface LocalSandboxOptions extends LocalWorkspaceOptions {
  /** Where the workspaces are kept. By default, a folder of this user's in the temporary folder. */
  directory?: string;
}

export const workspaceOptionsSchema = z.strictObject({
  env: z.record(z.string().regex(/^[^=\0]+$/), z.string().regex(/^[^\0]*$/)).optional(),
  passEnv: z.array(z.string().min(1)).optional(),
});

export const sandboxOptionsSchema = workspaceOptionsSchema.extend({
  directory: z.string().min(1).optional(),
});
