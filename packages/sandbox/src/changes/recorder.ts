import type { Workspace } from '../workspace.ts';
import type { ChangeStore } from './change-store.ts';
import type { JournalPlace } from './journal.ts';
import type { ChangeRecord } from './record.ts';
import type { SnapshotStore } from './snapshot-store.ts';

/** A call that may write. */
export interface WritingCall {
  /** The paths that it is known to write. */
  paths: readonly string[];
  /** Set for a command, or for any other call that may write more than `paths`. It is `''` when there is no text. */
  command?: string;
}

/** Learns what a task changes. There is one for a folder that others work in too, and one for a task's own copy. */
export interface Recorder {
  /** Await it just before a call. Await the function that it gives once the call has ended. */
  begin(call: WritingCall): Promise<() => Promise<void>>;
  /** Starts the snapshot that a first command would wait for. `close` gives it up. */
  prepare?(): void;
  /** The task's changes so far, in order. Their bytes are in the store. */
  changes(): Promise<ChangeRecord>;
  /** The files at or below these paths that could not be brought back if a command destroyed them. */
  unrecoverable(paths: readonly string[]): Promise<string[]>;
  /** Writes the files as they would be without these changes into a new folder. False when it can't. */
  copyWithout(record: ChangeRecord, folder: string): Promise<boolean>;
  close(): void | Promise<void>;
}

export interface RecorderContext {
  workspace: Workspace;
  store: ChangeStore;
  snapshots: SnapshotStore;
  journal: JournalPlace | undefined;
  mayRead(path: string): boolean;
  /** Absolute paths that no snapshot may copy. */
  privatePaths: readonly string[];
  /** Told that no snapshot could be taken. The error is thrown again unless it is a `SandboxError`. */
  onNoSnapshot(error: unknown): undefined;
  /** Told of each file that is copied into the data folder, by raw name. */
  onCopy(name: string, bytes: number): void;
}
