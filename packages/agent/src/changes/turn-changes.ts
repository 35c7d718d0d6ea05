import { join } from 'node:path';
import { writingCallOf } from '@kerf/backend-contract';
import { createGuard } from '@kerf/permissions';
import {
  type ChangeRecord,
  diffRecords,
  fileChangesOf,
  hostFolderOf,
  type JournalPlace,
  nameFiles,
  trackChanges,
  type WritingCall,
} from '@kerf/sandbox/changes';
import { resolvePath } from '@kerf/sandbox/files';
import type { Authorization, EventOf, FileChange, ProposedCall } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { EventLog } from '../log/event-log.ts';
import { type ChangePlace, diffPath, listChanges, readTurnRecord, writeTurnRecord } from './turn-record.ts';

const LARGE_FILE_BYTES = 10 * 1024 * 1024;

/** The session's permission rules, as far as they concern files. */
export interface FileRules {
  mayRead(path: string): boolean;
  privatePaths: readonly string[];
}

export interface ClosedChanges {
  /** The fields of `turn.finished` that describe the changes. */
  event: Pick<EventOf<'turn.finished'>, 'files' | 'duringCommand' | 'undoable' | 'unrecorded'>;
  diff: string;
  /** What the record does not cover, and why. */
  note?: string;
}

/** The record of one turn's changes, kept call by call. */
export interface TurnChanges {
  /** Whether a diff may hold this file's text. The approval of one call does not change that. */
  mayShow(path: string): boolean;
  /** Uses spare time for the snapshot that a first command would wait for. */
  prepare(): void;
  /** Await it just before an allowed call runs. */
  beginCall(call: ProposedCall, decision: Authorization): Promise<void>;
  /** Like `beginCall`, for a write that is not a tool call. */
  beginWrite(id: string, call: WritingCall): Promise<void>;
  /** Like `beginWrite`, for one that changes exactly these names, as a patch does. A link among them is itself changed. */
  beginPatch(id: string, paths: readonly string[]): Promise<void>;
  /** Keeps a call's record open until its background job has ended, or the turn has. */
  extendCall(callID: string, until: Promise<unknown>): void;
  /** Ends one call, or else all that have no background job. */
  endCall(callID?: string): Promise<void>;
  /** The changed files so far, without the logs and caches that commands leave. */
  finish(): Promise<{ files: FileChange[] }>;
  copyBefore(): Promise<string | undefined>;
  readBefore(path: string): Promise<Uint8Array | undefined>;
  /** The files at or below these paths that undo could not bring back. */
  unrecoverable(paths: readonly string[]): Promise<string[]>;
  /** Stores the record and its diff. It never throws: a failure is reported in `note`. */
  close(): Promise<ClosedChanges>;
}

export function journalPlace(dataDirectory: string, sessionID: string, id: string): JournalPlace {
  return { directory: journalsIn(dataDirectory), name: `${sessionID}-${id}` };
}

export function journalsIn(dataDirectory: string): string {
  return join(dataDirectory, 'journals');
}

/** The owner of a session's snapshots. They are needed only until a turn ends, unlike those of format version 1. */
export function snapshotOwner(sessionID: string): string {
  return `${sessionID}/turns`;
}

/** Starts the record of a turn, or resumes the one that a crash cut short. The default rules are Kerf's own. */
export function turnChanges(
  log: EventLog,
  turnID: string,
  place: ChangePlace,
  rules: FileRules = createGuard({ root: place.workspace.root }),
): TurnChanges {
  const { workspace, dataDirectory } = place;
  const sessionID = log.state.info.id;
  const store = log.stored.changes;
  const isUndoable = hostFolderOf(workspace) !== undefined;
  const largeFiles = new Map<string, number>();
  const tracker = trackChanges(workspace, {
    mayRead: rules.mayRead,
    store,
    directory: dataDirectory,
    owner: snapshotOwner(sessionID),
    journal: dataDirectory === undefined ? undefined : journalPlace(dataDirectory, sessionID, turnID),
    privatePaths: dataDirectory === undefined ? rules.privatePaths : [...rules.privatePaths, dataDirectory],
    onCopy(path, bytes) {
      if (bytes > LARGE_FILE_BYTES && dataDirectory) largeFiles.set(path, bytes);
    },
  });
  /** A backend may have one call approved in several parts. */
  const running = new Map<string, (() => Promise<void>)[]>();

  function tellOfLargeFiles(): void {
    if (largeFiles.size === 0) return;
    const names = nameFiles(
      [...largeFiles].map(([path, bytes]) => `${path} (${Math.round(bytes / 2 ** 20)} MiB)`),
    );
    const text = `The data folder has grown by a copy of ${names}, kept for undo. \`kerf sessions prune\` frees old copies.`;
    log.append({ type: 'notice', level: 'warn', text });
  }

  async function beginWrite(id: string, call: WritingCall): Promise<void> {
    if (isUndoable && !log.state.turns.at(-1)?.hasRecord) log.append({ type: 'changes.started' });
    const end = await tracker.beforeWrite(call);
    running.set(id, [...(running.get(id) ?? []), end]);
  }

  /** A file tool's path is followed through links, and is UTF-8. Other names are watched as a command's are. */
  async function beginPatch(id: string, paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      const resolved = await resolvePath(workspace, path).catch(() => undefined);
      if (!resolved || resolved.link || path.includes('\uFFFD'))
        return beginWrite(id, { paths, command: '' });
    }
    return beginWrite(id, { paths });
  }

  function take(callID: string): (() => Promise<void>)[] {
    const ends = running.get(callID) ?? [];
    running.delete(callID);
    return ends;
  }

  async function close(): Promise<ClosedChanges> {
    // A crash may have come between storing the record and logging the turn's end.
    const { note, ...record }: ChangeRecord & { note?: string } =
      readTurnRecord(store, turnID) ?? (await tracker.record());
    tellOfLargeFiles();
    const listed = listChanges(record.files);
    if (listed.files.length === 0) return { event: listed, diff: '', note };
    writeTurnRecord(store, turnID, record);
    const diff = diffRecords(store, record.files);
    log.stored.saveOutput(diffPath(turnID), log.conceal(diff));
    return { event: isUndoable ? { ...listed, undoable: true } : listed, diff, note };
  }

  return {
    mayShow: rules.mayRead,
    async beginCall(call, decision) {
      const writing = writingCallOf(call, decision);
      if (writing) await beginWrite(call.callID, writing);
    },
    prepare: tracker.prepare,
    beginWrite,
    beginPatch,
    extendCall(callID, until) {
      const ends = take(callID);
      // If the scan at the job's end fails, the one at the turn's end fails too and reports it.
      until.finally(() => Promise.all(ends.map((end) => end()))).catch(() => {});
    },
    async endCall(callID) {
      const ends = (callID === undefined ? [...running.keys()] : [callID]).flatMap(take);
      for (const end of ends) await end();
    },
    async finish() {
      const { files } = await tracker.record();
      return {
        files: fileChangesOf(files.filter((file) => !(file.duringCommand && file.withheld === 'ignored'))),
      };
    },
    copyBefore: tracker.copyBefore,
    readBefore: tracker.readBefore,
    unrecoverable: tracker.unrecoverable,
    close: () =>
      close()
        .catch((error: unknown): ClosedChanges => {
          const note = `This turn's changes could not be recorded. ${messageOf(error)}`;
          return { event: { files: [], unrecorded: true }, diff: '', note };
        })
        .finally(() => tracker.dispose().catch(() => {})),
  };
}
