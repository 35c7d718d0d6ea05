import type { Workspace } from './workspace.ts';

/** Makes disposable workspaces, and finds them again after a crash. */
export interface SandboxProvider {
  readonly name: string;
  /** A new workspace with an empty root. Disposing of it deletes it. */
  create(options: CreateWorkspaceOptions): Promise<Workspace>;
  /** The workspaces that Kerf made here and that still exist, and nothing else. */
  list(): Promise<WorkspaceInfo[]>;
  /** A workspace that `list` gives, whichever process made it. */
  attach(id: string): Promise<Workspace>;
}

/** What a provider stores with a workspace, so that it can be found again and pruned. */
export interface WorkspaceLabels {
  owner: string;
  runId: string;
  /** When it may be removed, in milliseconds since 1970. */
  expiresAt: number;
}

/** What a provider is given for a new workspace. */
export interface CreateWorkspaceOptions {
  labels: WorkspaceLabels;
  /** In place of the provider's own, where it has images. */
  image?: string;
  signal?: AbortSignal;
}

/** A workspace as its provider lists it. */
export interface WorkspaceInfo {
  id: string;
  labels: WorkspaceLabels;
}
