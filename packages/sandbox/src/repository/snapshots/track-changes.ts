import { randomUUID } from 'node:crypto';
import { type FileChange, SandboxError } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import { openSnapshots, type Snapshots } from './snapshots.ts';
import type { SnapshotOptions } from './store.ts';
import { trackWrittenFiles } from './written-files.ts';

export interface TrackedChanges {
  files: FileChange[];
  diff: string;
  /** The snapshots, where something may have been written and they could be taken. */
  before?: string;
  after?: string;
  /** What the diff does not cover, and why. */
  note?: string;
}

/** What one task changes. It costs nothing until the first `beforeWrite`. */
export interface ChangeTracker extends AsyncDisposable {
  /** Await it before each call that may write, with the paths if they are known. Gives the first snapshot. */
  beforeWrite(paths?: readonly string[]): Promise<string | undefined>;
  /** The changes so far. It may be called again. */
  finish(options?: { binary?: boolean }): Promise<TrackedChanges>;
  /** A new folder in scratch with the files as they were before the first write, if there is a snapshot. */
  copyBefore(): Promise<string | undefined>;
  /** Removes the copies. Snapshots stay in their store. */
  dispose(): Promise<void>;
}

export function trackChanges(workspace: Workspace, options: SnapshotOptions = {}): ChangeTracker {
  const written = trackWrittenFiles(workspace);
  const copies: string[] = [];
  const snapshots = (): Snapshots => openSnapshots(workspace, options);
  let first: Promise<string | undefined> | undefined;
  let note: string | undefined;

  const goWithout = (error: unknown): undefined => {
    if (!(error instanceof SandboxError)) throw error;
    const cause = /git: (command )?not found/.test(error.message)
      ? 'The workspace has no git.'
      : error.message;
    note = `The diff covers only what the file tools changed, and it can't be undone. ${cause}`;
  };
  const dispose = async (): Promise<void> => {
    await Promise.all(copies.splice(0).map((folder) => workspace.remove(folder, { recursive: true })));
  };

  return {
    async beforeWrite(paths = []) {
      first ??= snapshots().take().catch(goWithout);
      const before = await first;
      if (!before) await written.remember(paths);
      return before;
    },
    async finish({ binary } = {}) {
      if (!first) return { files: [], diff: '' };
      const before = await first;
      if (!before) return { ...(await written.compare(binary)), note };
      // What is known by the time that something fails is still given: the task itself has not failed.
      const found: TrackedChanges = { files: [], diff: '', before };
      try {
        found.after = await snapshots().take({ since: before });
        found.files = await snapshots().changes(before, found.after);
        found.diff = await snapshots().diff(before, found.after, { binary });
      } catch (error) {
        if (!(error instanceof SandboxError)) throw error;
        found.note = `The diff is left out. ${error.message}`;
      }
      return found;
    },
    async copyBefore() {
      const before = await first;
      if (!before) return undefined;
      const folder = `${workspace.scratch}/before-${randomUUID()}`;
      copies.push(folder);
      await snapshots().copy(before, folder);
      return folder;
    },
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
