import { parseOptions } from '@kerf/schema/utils';
import type { WorkspaceRun } from '../workspace-run.ts';
import { createRun } from './create-run.ts';
import { settleAll } from './members.ts';
import { labelSchema, optionsSchema, type WorkspaceManagerOptions } from './options.ts';

export interface WorkspaceManager extends AsyncDisposable {
  /** The run of this id, with the workspaces that it has, whichever process made them. */
  forRun(runId: string): WorkspaceRun;
  /** Disposes of every run that `forRun` has given. */
  dispose(): Promise<void>;
}

/** Hands out disposable workspaces, each to one run. */
export function createWorkspaceManager(options: WorkspaceManagerOptions): WorkspaceManager {
  const settings = parseOptions('createWorkspaceManager', optionsSchema, options);
  const runs = new Map<string, WorkspaceRun>();
  const dispose = (): Promise<void> => settleAll([...runs.values()].map((run) => run.dispose()));
  return {
    forRun(runId) {
      parseOptions("forRun's id", labelSchema, runId);
      const run = runs.get(runId) ?? createRun(settings, runId, () => runs.delete(runId));
      runs.set(runId, run);
      return run;
    },
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
