import type { FileChange } from '@kerf/schema';
import type { Runtime } from '../options.ts';
import { findWorktree, type Worktree } from './record.ts';

/** Git worktrees, so that several sessions can work on one repository at once. Each is named by its `directory`. */
export interface Worktrees {
  /** Makes one on a new branch, with the folder's uncommitted changes and installed dependencies. */
  create(mainDirectory: string): Promise<Worktree>;
  /** `undefined` for any other folder. */
  find(directory: string): Worktree | undefined;
  /** What has changed in it and has not been brought back, whoever changed it, committed or not. */
  changes(directory: string): Promise<{ files: FileChange[]; diff: string }>;
  /**
   * Makes those changes in the main folder, as the one turn of a new session, which can be undone. If any of them
   * does not fit, it makes none, and rejects with the code `worktree_conflict`.
   */
  bringBack(directory: string): Promise<{ files: FileChange[]; sessionID?: string }>;
  /** Deletes it, and its branch unless that has commits of its own. Without `force`, changes that were not brought back stop it. */
  remove(directory: string, options?: { force?: boolean }): Promise<void>;
}

/** The work is loaded when it is first needed. */
export function worktreesOf(runtime: Runtime): Worktrees {
  return {
    create: async (folder) => (await import('./lifecycle.ts')).createWorktree(runtime, folder),
    find(directory) {
      const found = findWorktree(runtime, directory);
      return found && { directory, mainDirectory: found.mainDirectory, branch: found.branch };
    },
    changes: async (directory) => (await import('./bring-back.ts')).pendingChanges(runtime, directory),
    bringBack: async (directory) => (await import('./bring-back.ts')).bringBack(runtime, directory),
    remove: async (directory, { force = false } = {}) =>
      (await import('./lifecycle.ts')).removeWorktree(runtime, directory, force),
  };
}
