import type { Workspace } from '@kerf/sandbox';

/** The usual `mcpServers` entry: `command` for a server on stdio, or `url` for one over HTTP. */
export interface McpServerConfig {
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  /** `sse` picks the older HTTP transport. */
  type?: string;
  disabled?: boolean;
  /** How long it may take to start and list its tools. 60,000 by default. When set, it is waited for past `waitMs`. */
  startTimeoutMs?: number;
  /** For a login where the client was registered by hand, or needs other scopes than the server names. */
  oauth?: { clientId?: string; clientSecret?: string; callbackPort?: number; scopes?: string | string[] };
}

export interface McpClientOptions {
  /** The project. A stdio server's calls that name its files are described as reads or edits of them. */
  workspace?: Workspace;
  /** Where stdio servers run. `workspace` by default. */
  host?: Workspace;
  /** Cancels the connection while it is starting. */
  signal?: AbortSignal;
  /** How long to wait for the servers. A slower one goes on starting, and its tools come later. By default all are awaited. */
  waitMs?: number;
  /** Gets a warning when a server fails, and each server's stderr. By default, warnings go to `console.warn`. */
  log?: { warn(message: string): void; debug(message: string): void };
  /** How the client names itself to servers. */
  clientInfo?: { name: string; version: string };
  /** Called before each session with a server, for example to fill in secrets. If it throws, that server fails. */
  resolveConfig?(config: McpServerConfig): McpServerConfig | Promise<McpServerConfig>;
  /** The folder in which `loginToMcpServer` keeps OAuth tokens. Without it, none are sent. */
  authDirectory?: string;
  /** A sentence that tells the user how to log in to a server. */
  loginAdvice?(server: string): string;
}

/** The options, with their defaults filled in. */
export type ClientSettings = McpClientOptions & Required<Pick<McpClientOptions, 'log' | 'clientInfo'>>;

export const DEFAULT_CLIENT_INFO: ClientSettings['clientInfo'] = { name: 'kerf-mcp', version: '1' };
