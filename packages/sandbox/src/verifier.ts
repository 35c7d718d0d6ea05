import type { Authorize, Finding, Verification } from '@kerf/schema';
import type { Workspace } from './workspace.ts';

/** Runs a project's own checks after a change. */
export type Verifier = (change: ChangeToVerify) => Promise<Verification>;

/** A change, and what is already known of it. */
export interface ChangeToVerify {
  workspace: Workspace;
  /** The changed files, relative to the root. */
  files: readonly string[];
  /** Asks for all of the project's checks, and not only those that `files` reach. */
  wholeProject?: boolean;
  /** Copies the tree as it was before the change to a new folder in `scratch`, and gives its path if it can. */
  copyBefore?: () => Promise<string | undefined>;
  /** A changed file's bytes before the change, or `undefined` when it had none. It spares a copy of the tree. */
  readBefore?: (path: string) => Promise<Uint8Array | undefined>;
  /** What the check of each edit reported. What still stands fails the change. */
  reported?: readonly { path: string; findings: readonly Finding[] }[];
  /**
   * The commands that ran since the last edit, oldest first, leaving out those known only to read. A check among
   * them need not run again, unless a later one may have changed something.
   */
  commandsRun?: readonly { command: string; cwd: string; exitCode: number; output?: string }[];
  /** Asked before each command. */
  authorize?: Authorize;
  /** Told of each command before it runs. `purpose` marks a further run: "again", or "on the old code". */
  onCommand?: (check: { command: string; directory: string; purpose?: string }) => void;
  /** Told as soon as a check fails, before it is known whether the change is at fault. */
  onFailure?: (check: { command: string; directory: string }) => void;
  /** Ends the checks early. Unlike `signal`, it gives a result: what is known so far, with the rest not run. */
  skip?: AbortSignal;
  signal?: AbortSignal;
}
