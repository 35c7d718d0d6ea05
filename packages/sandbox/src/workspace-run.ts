import type { ToolSet } from 'ai';
import type { Workspace } from './workspace.ts';

/** The workspaces of one run. They all go when it is disposed of. */
export interface WorkspaceRun extends AsyncDisposable {
  readonly runId: string;
  create(options?: { repo?: string; ref?: string; image?: string; signal?: AbortSignal }): Promise<Workspace>;
  /** The id may be left out while the run has one workspace. */
  get(id?: string): Promise<Workspace>;
  /** `create_workspace`, `dispose_workspace` and `read_repository_instructions`. */
  tools(): ToolSet;
  dispose(): Promise<void>;
}
