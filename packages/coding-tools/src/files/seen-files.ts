import type { Workspace } from '@kerf/sandbox';
import { hashBytes } from '@kerf/sandbox/files';

/** What the model last saw of each file, so that `write_file` overwrites no change that it has not seen. */
export interface SeenFiles {
  saw(absolute: string, bytes: Uint8Array): void;
  /** False for a file that was never read. */
  changedSince(absolute: string, bytes: Uint8Array): boolean;
  /** The model knows its own edit, but nothing of a change made before it. */
  edited(absolute: string, before: Uint8Array, after: Uint8Array): void;
}

export type SeenFilesOf = (workspace: Workspace) => SeenFiles;

export function trackSeenFiles(): SeenFilesOf {
  const byWorkspace = new WeakMap<Workspace, Map<string, string>>();
  return (workspace) => {
    const hashes = byWorkspace.get(workspace) ?? new Map<string, string>();
    byWorkspace.set(workspace, hashes);
    return {
      saw: (absolute, bytes) => void hashes.set(absolute, hashBytes(bytes)),
      changedSince: (absolute, bytes) => hashes.has(absolute) && hashes.get(absolute) !== hashBytes(bytes),
      edited(absolute, before, after) {
        if (hashes.has(absolute) && hashes.get(absolute) === hashBytes(before)) {
          hashes.set(absolute, hashBytes(after));
        }
      },
    };
  };
}
