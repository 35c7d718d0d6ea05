import type { Folder } from './folder.ts';
import type { Host } from './host.ts';
import type { PermissionOptions } from './options.ts';
import type { Policy } from './policy.ts';

/** What judging needs to know of the place where the tools work. */
export interface Site {
  folder: Folder;
  host: Host;
  policy: Policy;
  /** The absolute paths that rules tighten. */
  rulePaths: readonly string[];
  unrecoverable: PermissionOptions['unrecoverable'];
  /** Why work here needs a person's word, until they have given it. */
  rootConcern: string | undefined;
  /** What the run knows of git's stashes: those from before it, and the files of any of those that it popped. */
  stashes: { older?: Promise<string[] | undefined>; poppedFiles: Set<string> };
}
