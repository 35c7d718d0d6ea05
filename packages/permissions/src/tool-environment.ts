import type { Folder } from './folder.ts';
import type { Host } from './host.ts';
import type { PermissionOptions } from './options.ts';
import type { Policy } from './policy.ts';

/** What the policy needs to know about the place where the tools work. */
export interface ToolEnvironment {
  folder: Folder;
  host: Host;
  policy: Policy;
  /** The absolute paths that `ask` and `deny` rules name. */
  rulePaths: readonly string[];
  unrecoverable: PermissionOptions['unrecoverable'];
  /** Why work in this folder needs approval. It is cleared once that is given. */
  rootConcern: string | undefined;
  /** What the run knows of git's stashes: those from before it, and the files of any of those that it popped. */
  stashes: { older?: Promise<string[] | undefined>; poppedFiles: Set<string> };
}
