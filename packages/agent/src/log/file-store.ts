import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { openChangeStore } from '@kerf/sandbox/changes';
import {
  applyEvents,
  emptyState,
  KerfError,
  LOG_FORMAT_VERSION,
  type SessionEvent,
  type SessionInfo,
  type SessionState,
} from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { openLogFile, parseLog, readFrom } from './log-file.ts';
import { isSessionLocked, lockSession } from './session-lock.ts';
import {
  CHANGES_FOLDER,
  type ListedSession,
  listingOf,
  OUTPUT_FOLDER,
  type SessionStore,
  type StoredSession,
  sessionNotFound,
} from './store.ts';

const LOG_NAME = 'events.jsonl';

/** Sessions as folders under `<dataDirectory>/sessions`, readable by their owner only. */
export function fileStore(dataDirectory: string): SessionStore {
  const parent = join(dataDirectory, 'sessions');

  function folderOf(id: string): string {
    if (!/^[\w-]+$/.test(id) || !existsSync(join(parent, id, LOG_NAME))) throw sessionNotFound(id);
    return join(parent, id);
  }

  // Readers poll a session that is open elsewhere, so each poll reads only what has been added.
  const lastRead = new Map<string, { size: number; seq: number }>();
  function readAfter(directory: string, after: number): SessionEvent[] {
    const last = lastRead.get(directory);
    const { size, seq } = last && after >= last.seq ? last : { size: 0, seq: 0 };
    const file = join(directory, LOG_NAME);
    const { validBytes, events } = seq > 0 ? parseLog(readFrom(file, size), file, seq) : readLog(directory);
    lastRead.set(directory, { size: size + validBytes, seq: seq + events.length });
    return events.slice(after - seq);
  }

  return {
    list: () =>
      storing(parent, () => (existsSync(parent) ? readdirSync(parent) : [])).flatMap(
        (id) => infoOf(join(parent, id)) ?? [],
      ),
    read: (id, after) => storing(parent, () => readAfter(folderOf(id), after)),
    readOutput: (id, path) => storing(parent, () => readOutput(folderOf(id), path)),
    changes: (id) => openChangeStore(join(folderOf(id), CHANGES_FOLDER)),
    create: (id) =>
      storing(parent, () => {
        mkdirSync(join(parent, id), { recursive: true, mode: 0o700 });
        return openFolder(join(parent, id), () => ({ bytes: Buffer.alloc(0), events: [], validBytes: 0 }));
      }),
    copyFiles: (from, to) =>
      storing(parent, () => {
        for (const name of [OUTPUT_FOLDER, CHANGES_FOLDER]) {
          const source = join(folderOf(from), name);
          // A session that is at work renames its drafts meanwhile.
          const filter = (path: string): boolean => !basename(path).startsWith('draft-');
          if (existsSync(source))
            cpSync(source, join(folderOf(to), name), {
              recursive: true,
              filter,
              mode: constants.COPYFILE_FICLONE,
            });
        }
      }),
    open: (id) => storing(parent, () => openFolder(folderOf(id), readLog)),
    remove: (id) =>
      storing(parent, () => {
        const directory = folderOf(id);
        lockSession(directory);
        // Another process that is listing may write a cache meanwhile. Once the log has gone, none begins to.
        rmSync(join(directory, LOG_NAME), { force: true });
        rmSync(directory, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 });
        lastRead.delete(directory);
      }),
  };
}

interface ReadLog {
  bytes: Buffer;
  events: SessionEvent[];
  validBytes: number;
}

function readLog(directory: string): ReadLog {
  const file = join(directory, LOG_NAME);
  const bytes = readFileSync(file);
  const parsed = parseLog(bytes, file);
  // The session's process died before it wrote the first event.
  if (parsed.events.length === 0) throw sessionNotFound(basename(directory));
  return { bytes, ...parsed };
}

function readOutput(directory: string, path: string): Buffer | undefined {
  const file = join(directory, OUTPUT_FOLDER, basename(path));
  return existsSync(file) ? readFileSync(file) : undefined;
}

function infoOf(directory: string): ListedSession | undefined {
  try {
    const listed = readInfoCache(directory, statSync(join(directory, LOG_NAME)).size) ?? listAnew(directory);
    // A turn whose process has died stays unfinished in the log until the session is opened.
    return listed.status && !isSessionLocked(directory) ? { ...listed, status: undefined } : listed;
  } catch (error) {
    return error instanceof KerfError && error.code === 'session_format' ? unreadable(directory) : undefined;
  }
}

function listAnew(directory: string): ListedSession {
  const { bytes, events } = readLog(directory);
  const state = applyEvents(emptyState(), events);
  writeCaches(directory, state, bytes.length);
  return listingOf(state);
}

/** A session that can't be read is still listed, so that it can be inspected and removed. */
function unreadable(directory: string): SessionInfo | undefined {
  const found = statSync(directory, { throwIfNoEntry: false });
  if (!found) return undefined;
  const time = Math.round(found.mtimeMs);
  const title = '(damaged, or from a newer Kerf)';
  return { id: basename(directory), title, directory: '', agent: '', createdAt: time, updatedAt: time };
}

function openFolder(directory: string, read: (directory: string) => ReadLog): StoredSession {
  const lock = lockSession(directory);
  try {
    const { bytes, events, validBytes } = read(directory);
    mkdirSync(join(directory, OUTPUT_FOLDER), { recursive: true, mode: 0o700 });
    const log = openLogFile(join(directory, LOG_NAME), bytes, validBytes);
    return {
      events,
      directory,
      changes: openChangeStore(join(directory, CHANGES_FOLDER)),
      append: (event) =>
        storing(directory, () => {
          lock.withdrawOffer();
          log.append(event);
        }),
      offer: () => storing(directory, lock.offer),
      checkpoint: (state) => writeCaches(directory, state, log.size),
      saveOutput: (path, data) =>
        storing(directory, () => writeFileSync(join(directory, path), data, { mode: 0o600 })),
      readOutput: (path) => readOutput(directory, path),
      close() {
        log.close();
        lock.release();
      },
    };
  } catch (error) {
    lock.release();
    throw error;
  }
}

/** Runs `action`, and names the place and the cause when the file system refuses it. */
function storing<Result>(directory: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof KerfError) throw error;
    const full = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes((error as NodeJS.ErrnoException).code ?? '');
    const message = full
      ? `The disk is full, so nothing more can be saved in ${directory}. Free some space, then resume.`
      : `Sessions can't be kept in ${directory}: ${messageOf(error)}`;
    throw new KerfError('session_storage', message, { cause: error });
  }
}

/** The session's details from `session.json`, if that was made from a log of this size and is intact. */
function readInfoCache(directory: string, logBytes: number): ListedSession | undefined {
  try {
    const { version, checksum, ...info } = JSON.parse(readFileSync(join(directory, 'session.json'), 'utf8'));
    const sound = version === LOG_FORMAT_VERSION && checksum === checksumOf(info, logBytes);
    return sound && info.id === basename(directory) ? info : undefined;
  } catch {
    return undefined;
  }
}

/** Writes `session.json` and `context.json`. */
function writeCaches(directory: string, state: SessionState, logBytes: number): void {
  const version = LOG_FORMAT_VERSION;
  const { epoch, messages } = state;
  const info = listingOf(state);
  const summary = messages.findLast((message) => message.role === 'summary');
  replace(join(directory, 'session.json'), { version, ...info, checksum: checksumOf(info, logBytes) });
  replace(join(directory, 'context.json'), {
    version,
    epoch,
    summary: summary?.text,
    firstKeptID: summary?.firstKeptID,
  });
}

function checksumOf(info: SessionInfo, logBytes: number): number {
  return crc32(JSON.stringify([info, logBytes]));
}

function replace(file: string, value: object): void {
  const temporary = `${file}.${process.pid}`;
  try {
    writeFileSync(temporary, `${JSON.stringify(value)}\n`, { mode: 0o600 });
    renameSync(temporary, file);
  } catch {
    // The log is the truth, so a cache that can't be written costs only time.
    rmSync(temporary, { force: true });
  }
}
