import type { Authorize, Verification } from '@kerf/schema';
import type { Workspace } from './workspace.ts';

/** Runs a project's own checks after a change. */
export type Verifier = (change: ChangeToVerify) => Promise<Verification>;

export interface ChangeToVerify {
  workspace: Workspace;
  /** The changed files, relative to the root. */
  files: readonly string[];
  /** Copies the tree as it was before the change to a new folder in `scratch`, and gives its path if it can. */
  copyBefore?: () => Promise<string | undefined>;
  /** Asked before each command. */
  authorize?: Authorize;
  signal?: AbortSignal;
}
