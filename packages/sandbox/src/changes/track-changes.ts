import { randomUUID } from 'node:crypto';
import { type FileChange, SandboxError } from '@kerf/schema';
import { fromRaw } from '../repository/raw-names.ts';
import type { Workspace } from '../workspace.ts';
import { type ChangeStore, openChangeStore, readBlob } from './change-store.ts';
import { combineRecords } from './combine.ts';
import { copyRecorder } from './copy-recorder.ts';
import { type DiffOptions, diffRecords } from './diff.ts';
import { folderRecorder } from './folder-recorder.ts';
import type { JournalPlace } from './journal.ts';
import { asFile, type ChangeRecord, type FileVersion, fileChangesOf } from './record.ts';
import type { Recorder, RecorderContext, WritingCall } from './recorder.ts';
import { openSnapshotStore, type SnapshotOptions } from './snapshot-store.ts';
import { unshareInstalled } from './unshare.ts';
import { withhold } from './withhold.ts';

export interface TrackingOptions extends SnapshotOptions {
  /** Where the changed files' bytes are kept. They are in memory by default. */
  store?: ChangeStore;
  /** With a journal, the changes survive a crash, and tasks that share its folder don't claim each other's. */
  journal?: JournalPlace;
  /** A file that this refuses is named among the changes, but its text stays out of the diff. */
  mayRead?(path: string): boolean;
  /** Absolute paths that no snapshot may copy. */
  privatePaths?: readonly string[];
  /** Told of each file that is copied so that it can be brought back. */
  onCopy?(path: string, bytes: number): void;
}

export interface TrackedChanges extends ChangeRecord {
  /** What the record does not cover, and why. */
  note?: string;
}

/** What one task changes, recorded call by call. It costs nothing until the first `beforeWrite`. */
export interface ChangeTracker extends AsyncDisposable, Pick<Recorder, 'unrecoverable'> {
  /**
   * Await it just before each call that may write, and await the function that it gives once the call has ended.
   * By default the call is a command, which may write anywhere.
   */
  beforeWrite(call?: WritingCall): Promise<() => Promise<void>>;
  /** Call it while there is time to spare. In a git repository it starts the snapshot that a first command needs. */
  prepare(): void;
  /** The changes so far, with those of calls that are still running. */
  record(): Promise<TrackedChanges>;
  /** The same, as a list and a diff. */
  finish(options?: DiffOptions): Promise<{ files: FileChange[]; diff: string; note?: string }>;
  /** A new folder in scratch with the files as they would be without the changes, if one can be made. */
  copyBefore(): Promise<string | undefined>;
  /** The bytes that a changed file had before, as of the last `record` or `finish`. `undefined` when none are kept. */
  readBefore(path: string): Promise<Uint8Array | undefined>;
  /** Stops recording, and removes those folders. */
  dispose(): Promise<void>;
}

/** Where this process finds a workspace's folder, if it may use it directly. Only such a folder can be restored. */
export function hostFolderOf({ hostRoot, isolated }: Workspace): string | undefined {
  return isolated ? undefined : hostRoot;
}

/** Starts the record of one task's changes. */
export function trackChanges(workspace: Workspace, options: TrackingOptions = {}): ChangeTracker {
  const { store = openChangeStore(), mayRead = (): boolean => true } = options;
  const copies: string[] = [];
  let note: string | undefined;
  let originals = new Map<string, FileVersion | undefined>();

  const closed = new AbortController();
  const context: RecorderContext = {
    workspace,
    store,
    snapshots: openSnapshotStore(workspace, options, closed.signal),
    journal: options.journal,
    mayRead,
    privatePaths: options.privatePaths ?? [],
    onCopy: (name, bytes) => options.onCopy?.(fromRaw(name), bytes),
    onNoSnapshot(error) {
      if (!(error instanceof SandboxError)) throw error;
      const cause = /git: (command )?not found/.test(error.message)
        ? 'The workspace has no git.'
        : error.message;
      note = `What commands changed is not in the diff, and can't be undone. ${cause}`;
    },
  };
  const folder = hostFolderOf(workspace);
  const recorder = folder === undefined ? copyRecorder(context) : folderRecorder(context, folder);

  async function record(): Promise<TrackedChanges> {
    const { files, head } = await recorder.changes();
    const combined = combineRecords(store, files);
    originals = new Map(combined.toReversed().map(({ path, before }) => [fromRaw(path), asFile(before)]));
    const moved = head && (head.from.branch !== head.to.branch || head.from.commit !== head.to.commit);
    return {
      files: await withhold(workspace, combined, mayRead),
      head: moved ? head : undefined,
      note,
    };
  }

  async function dispose(): Promise<void> {
    closed.abort();
    await recorder.close();
    await Promise.all(copies.splice(0).map((copy) => workspace.remove(copy, { recursive: true })));
  }

  return {
    async beforeWrite(call = { paths: [], command: '' }) {
      if (folder !== undefined) await unshareInstalled(workspace, call);
      return recorder.begin(call);
    },
    prepare: () => recorder.prepare?.(),
    unrecoverable: recorder.unrecoverable,
    record,
    async finish(diffOptions) {
      try {
        const { files } = await record();
        return { files: fileChangesOf(files), diff: diffRecords(store, files, diffOptions), note };
      } catch (error) {
        // The task itself has not failed.
        if (!(error instanceof SandboxError)) throw error;
        return { files: [], diff: '', note: `The diff is left out. ${error.message}` };
      }
    },
    async copyBefore() {
      const copy = `${workspace.scratch}/before-${randomUUID()}`;
      copies.push(copy);
      const changes = await record();
      return !note && (await recorder.copyWithout(changes, copy)) ? copy : undefined;
    },
    async readBefore(path) {
      const id = mayRead(path) ? originals.get(path)?.id : undefined;
      return id && store.has(id) ? readBlob(store, id) : undefined;
    },
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
