import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isWithin } from '@kerf/sandbox/files';
import { attempt } from './files/file-error.ts';
import { removeTree } from './files/remove-tree.ts';

export interface Scratch {
  readonly path: string;
  /** Whether the folder goes when this process does. */
  readonly temporary: boolean;
  /** Makes sure that the folder is there. */
  prepare(): void;
  /** Frees all that the workspace keeps on disk. */
  release(): Promise<void>;
}

const unreleased = new Set<string>();

function removeUnreleased(): void {
  for (const path of unreleased) {
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // The exit code matters more than a temporary folder.
    }
  }
}

/** A private folder outside `root`, made at its first use. */
export function temporaryScratch(id: string, root: string): Scratch {
  const parent = attempt('use the temporary folder', tmpdir(), () => {
    const usual = realpathSync.native(tmpdir());
    if (!isWithin(root, usual)) return usual;
    return realpathSync.native(isWithin(root, realpathSync.native('/tmp')) ? '/var/tmp' : '/tmp');
  });
  const path = `${parent}/kerf-${id}`;
  return {
    path,
    temporary: true,
    prepare() {
      if (unreleased.has(path)) return;
      attempt('make', path, () => mkdirSync(path, { mode: 0o700 }));
      if (unreleased.size === 0) process.on('exit', removeUnreleased);
      unreleased.add(path);
    },
    async release() {
      if (!unreleased.delete(path)) return;
      if (unreleased.size === 0) process.off('exit', removeUnreleased);
      await removeTree(path);
    },
  };
}
