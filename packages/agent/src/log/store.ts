import type { ChangeStore } from '@kerf/sandbox/changes';
import { KerfError, runningTurn, type SessionEvent, type SessionInfo, type SessionState } from '@kerf/schema';

/** A session as it is listed. */
export interface ListedSession extends SessionInfo {
  /** Set while a turn runs, in any process. `waiting`: a request needs an answer. */
  status?: 'running' | 'waiting';
}

export function listingOf(state: SessionState): ListedSession {
  if (!runningTurn(state)) return state.info;
  return { ...state.info, status: state.pendingPermissions.length > 0 ? 'waiting' : 'running' };
}

/** Where sessions are kept. */
export interface SessionStore {
  list(): ListedSession[];
  /** The events with a `seq` above `after`. It takes no lock and changes nothing. */
  read(id: string, after: number): SessionEvent[];
  /** A file that `saveOutput` kept. It takes no lock. */
  readOutput(id: string, path: string): Buffer | undefined;
  /** The records of a session's changes. It takes no lock. */
  changes(id: string): ChangeStore;
  create(id: string): StoredSession;
  /** Copies a session's outputs and records, but not its log, into one that has just been created. */
  copyFiles(from: string, to: string): void;
  /** Takes the session's lock. */
  open(id: string): StoredSession;
  /** Deletes a session that is not open. */
  remove(id: string): void;
}

/** One session, for the process that holds its lock. Writes are synchronous, so that order is certain. */
export interface StoredSession {
  /** The events that the log held when it was opened. */
  readonly events: readonly SessionEvent[];
  /** Its folder on the host, if it has one. */
  readonly directory?: string;
  /** The records of its turns' changes and its undos, with the bytes that they name. */
  readonly changes: ChangeStore;
  /** Stores the whole event, or throws and stores none of it. */
  append(event: SessionEvent): void;
  /** Updates the caches that are derived from the log. It never throws. */
  checkpoint(state: SessionState): void;
  /** Keeps a long result or an image, at a path relative to the session's folder. */
  saveOutput(path: string, data: Uint8Array | string): void;
  readOutput(path: string): Buffer | undefined;
  /** See `Session.offer`. It is absent where no other process could request the session. */
  offer?(): boolean;
  close(): void;
}

export const OUTPUT_FOLDER = 'tool-output';
export const CHANGES_FOLDER = 'changes';

export function sessionNotFound(id: string): KerfError {
  return new KerfError('session_not_found', `There is no session ${JSON.stringify(id)}.`);
}

export function isStorageFailure(error: unknown): boolean {
  return error instanceof KerfError && error.code === 'session_storage';
}
