import { z } from 'zod';

/** A connection that a confined command is waiting to make. The host is in lower case, and IPv6 has no brackets. */
export interface HostRequest {
  host: string;
  port: number;
}

/** What confined commands may reach. A path is absolute, starts with `~`, or is relative to the root. */
export interface ConfineOptions {
  /** Gives commands the host's whole network. False by default. */
  network?: boolean;
  /**
   * Hosts that need no question: `example.com`, `*.example.com`, `example.com:8443` or `localhost:5432`. A private
   * address needs an entry of its own, and a loopback one needs its port.
   */
  allowHosts?: readonly string[];
  /** Paths that stay readable though they lie in a hidden folder. */
  allowRead?: readonly string[];
  /** Paths that can be written, beside the root, scratch and the caches. */
  allowWrite?: readonly string[];
  /** Paths that can't be read, wherever they lie. */
  denyRead?: readonly string[];
  /** Paths that commands can't write or create, beside git's hooks and config and `.kerf`. */
  denyWrite?: readonly string[];
  /** Where commands' package caches are kept from one workspace to the next. Without it they go with the workspace. */
  cacheDirectory?: string;
  /**
   * Decides on a host that is not allowed, while the command waits. Without it the host is refused. A yes holds as
   * long as the workspace, and a no until the next command. The signal aborts when nothing waits any more.
   */
  askHost?(request: HostRequest, options: { signal: AbortSignal }): Promise<boolean>;
  /** Like `allowRead`, but each path must exist. */
  toolchains?: readonly string[];
}

export interface LocalWorkspaceOptions {
  /** Runs commands and file operations under bubblewrap. Where that can't be had, no workspace is given. */
  confine?: boolean | ConfineOptions;
  /** Variables to set for every command. */
  env?: Readonly<Record<string, string>>;
  /** Names of the host's variables to pass on, though they would be held back. A last `*` matches any ending. */
  passEnv?: readonly string[];
  /** Names of the host's variables that hold secrets, though they may not look it. They are held back too. */
  secretEnv?: readonly string[];
}

export interface LocalSandboxOptions extends LocalWorkspaceOptions {
  /** Where the workspaces are kept. By default, a folder of this user's in the temporary folder. */
  directory?: string;
}

const names = z.array(z.string().regex(/^[^\0]+$/)).optional();

const confineSchema = z.strictObject({
  network: z.boolean().optional(),
  allowHosts: names,
  allowRead: names,
  allowWrite: names,
  denyRead: names,
  denyWrite: names,
  cacheDirectory: z.string().min(1).optional(),
  askHost: z.custom<ConfineOptions['askHost']>((value) => typeof value === 'function').optional(),
  toolchains: names,
});

export const workspaceOptionsSchema = z.strictObject({
  confine: z.union([z.boolean(), confineSchema]).optional(),
  env: z.record(z.string().regex(/^[^=\0]+$/), z.string().regex(/^[^\0]*$/)).optional(),
  passEnv: z.array(z.string().min(1)).optional(),
  secretEnv: z.array(z.string().min(1)).optional(),
});

export const sandboxOptionsSchema = workspaceOptionsSchema.extend({
  directory: z.string().min(1).optional(),
});
