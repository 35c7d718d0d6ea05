import type { Stats } from 'node:fs';
import { posix } from 'node:path';
import { isWithin, resolvePath } from '../files/paths.ts';
import { isInGitFolder } from '../repository/listing/generated-folders.ts';
import { foldersAbove, fromRaw, toRaw } from '../repository/raw-names.ts';
import { readBlob } from './change-store.ts';
import { copyFolderWithout } from './copy-folder.ts';
import { openDisk, walkBelow } from './disk.ts';
import { type FolderState, manifestName, reopenFolder, saveFolder, snapshotFolder } from './folder-state.ts';
import { followHead } from './head.ts';
import {
  HEARTBEAT_MS,
  type Journal,
  type JournalEntry,
  type OpenCall,
  openJournal,
  readJournal,
} from './journal.ts';
import { knownVersions } from './known-versions.ts';
import { type ChangeRecord, type FileRecord, type FileVersion, type Head, sameVersion } from './record.ts';
import type { Recorder, RecorderContext, WritingCall } from './recorder.ts';
import { copyBlobs } from './snapshots.ts';

/** How long a command may have gone on writing after Kerf's process died. */
const DYING_MS = 2000;
const UNRECOVERABLE_MAX_FILES = 100;

/** What is made when the first command begins. A part is absent where git is, or where it failed. */
interface WholeFolder {
  folder?: FolderState;
  readHead?(): Promise<Head>;
}

/**
 * For a folder on this host, where the user and other sessions work too. It looks at the folder when each call
 * begins and ends. What changed in between is the call's, and what changed at any other time is someone else's.
 * If the context's journal was left by a killed process, the recorder carries on from it.
 */
export function folderRecorder(context: RecorderContext, root: string): Recorder {
  const { workspace, store } = context;
  const disk = openDisk(root, store);
  const known = knownVersions();
  const open = new Map<number, OpenCall & { absent: string[] }>();
  const record: ChangeRecord = { files: [] };
  const openedAt = Date.now();
  let head: Head | undefined;
  let whole: Promise<WholeFolder> | undefined;
  /** A snapshot begun before any command. The first scan brings it up to date. */
  let early: Promise<FolderState | undefined> | undefined;
  let journal: Journal | undefined;
  let [calls, scannedAt] = [0, 0];
  let recovered: Promise<void> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Calls begin and end at any time, and each look at the folder must finish before the next. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(() => (recovered ??= recover())).then(work);
    queue = result.catch(() => {});
    return result;
  }

  function log(entry: JournalEntry): void {
    journal ??= context.journal && openJournal(context.journal, root);
    journal?.append(entry);
    apply(entry);
  }

  function apply(entry: JournalEntry): void {
    if (entry.type === 'begin') {
      open.set(entry.id, { ...entry, absent: entry.paths.filter((name) => !known.get(name)) });
    } else if (entry.type === 'end') {
      open.delete(entry.id);
    } else if (entry.type === 'change') {
      const { path, before, after, duringCommand, withheld } = entry;
      known.set(path, after);
      if (entry.owned)
        record.files.push({ path, before, after, withheld, ...(duringCommand && { duringCommand }) });
    } else if (entry.type === 'head') {
      if (entry.owned && head) record.head = { from: record.head?.from ?? head, to: entry.head };
      head = entry.head;
    }
  }

  function note(path: string, after: FileVersion | undefined, owner: 'named' | 'command' | undefined): void {
    const before = known.get(path);
    if (sameVersion(before, after) && (before?.id || !after?.id)) return;
    if (owner && before?.id && workspace.buffers && open.values().some(({ words }) => words))
      workspace.buffers.replaced(posix.resolve(root, fromRaw(path)), bytesLater(context, path, before));
    // The rules are asked now, because whoever recovers from a crash does not have them.
    const withheld = owner && !context.mayRead(fromRaw(path)) ? 'guarded' : undefined;
    log({
      type: 'change',
      path,
      before,
      after,
      withheld,
      owned: Boolean(owner),
      duringCommand: owner === 'command' || undefined,
    });
  }

  /** Whether a running call names this path, or a folder that it has made or emptied. */
  function isNamed(name: string, after: FileVersion | undefined): boolean {
    if (open.size === 0) return false;
    return open.values().some(({ paths, absent, words }) => {
      const folders = words ? (after ? absent : paths) : [];
      return paths.includes(name) || folders.some((folder) => name.startsWith(`${folder}/`));
    });
  }

  /** No command has begun yet. What a running file tool names may be half written, so it stays as it was known. */
  function adopt(folder: FolderState): void {
    known.adopt(
      folder,
      [...open.values()].flatMap(({ paths }) => paths),
    );
  }

  async function snapshot(): Promise<WholeFolder> {
    const [folder, readHead] = await Promise.all([
      Promise.resolve(early).then(
        (made) => made ?? snapshotFolder(context, disk).catch(context.onNoSnapshot),
      ),
      followHead(workspace),
    ]);
    if (folder) {
      saveFolder(context, folder);
      log({ type: 'snapshot' });
      adopt(folder);
    }
    return { folder, readHead };
  }

  /** Notes all that has changed in the folder. `couldBeOwn` rules out changes by their time. */
  async function scan(couldBeOwn: (name: string, changedAt: number) => boolean = () => true): Promise<void> {
    whole ??= snapshot();
    const { folder, readHead } = await whole;
    const commands = [...open.values()].filter(({ words }) => words);
    const [since, startedAt] = [scannedAt, Date.now()];
    const sightings = (await folder?.scan.changes()) ?? [];
    scannedAt = startedAt;
    let claimOf: ReturnType<Journal['claimsSince']> | undefined;

    for (const [name, sighting] of sightings) {
      if (sighting && !couldBeOwn(name, sighting.ctimeMs)) continue;
      const after = sighting && folder?.capture(name, sighting);
      if (sameVersion(known.get(name), after)) continue;
      if (isNamed(name, after)) note(name, after?.id || !after ? after : disk.capture(name), 'named');
      else if (commands.length === 0) note(name, after, undefined);
      else {
        claimOf ??= journal?.claimsSince(since);
        const claim = claimOf?.(name);
        const isMentioned = commands.some(({ words }) => words?.includes(posix.basename(name)));
        note(name, after, claim === 'changed' || (claim && !isMentioned) ? undefined : 'command');
      }
    }
    const now = await readHead?.();
    if (now && (now.branch !== head?.branch || now.commit !== head?.commit))
      log({ type: 'head', head: now, owned: commands.length > 0 });
  }

  async function look({ paths, words }: OpenCall): Promise<void> {
    if (words || open.values().some((call) => call.words)) await scan();
    for (const name of paths) {
      const stats = disk.find(name);
      const after = disk.capture(name, stats);
      if (stats && after?.id && after.id !== known.get(name)?.id) context.onCopy(name, stats.size);
      note(name, after, isNamed(name, after) ? 'named' : undefined);
    }
  }

  async function openCall({ paths, command }: WritingCall): Promise<OpenCall> {
    const names = new Set<string>();
    for (const path of paths) {
      const absolute =
        command === undefined ? (await resolvePath(workspace, path)).absolute : posix.resolve(root, path);
      const inside = isWithin(root, absolute);
      // What a command names is copied only from where a snapshot may look.
      const isPrivate = context.privatePaths.some((folder) => isWithin(folder, absolute));
      if (absolute === root || (command !== undefined && (!inside || isPrivate || isInGitFolder(absolute))))
        continue;
      const name = toRaw(inside ? posix.relative(root, absolute) : absolute);
      const missing = foldersAbove(name).filter((folder) => folder !== '' && !disk.lstat(folder));
      for (const each of [...missing, name]) names.add(each);
    }
    return { id: ++calls, paths: [...names], words: command === undefined ? undefined : fileWords(command) };
  }

  /** Replays a dead process's journal, and looks at what its last calls did until it died. */
  async function recover(): Promise<void> {
    const left = context.journal && readJournal(context.journal);
    if (!context.journal || !left) return;
    journal = openJournal(context.journal, root);
    const folder = reopenFolder(context, disk);
    whole = Promise.resolve({ folder });
    for (const line of left.lines) {
      if (line.type === 'snapshot' && folder) adopt(folder);
      apply(line);
    }
    const began = Math.min(
      ...left.lines.flatMap((line) => (line.type === 'begin' && open.has(line.id) ? line.time : [])),
    );
    const hasCommand = open.values().some(({ words }) => words);
    const lastWrite = left.lastAlive + HEARTBEAT_MS + (hasCommand ? DYING_MS : 0);
    scannedAt = began;
    if (hasCommand) {
      await scan(
        (name, changedAt) => changedAt <= lastWrite && (changedAt >= began - DYING_MS || !known.get(name)),
      );
      for (const name of known.names())
        if (known.get(name) && !disk.find(name)) note(name, undefined, 'command');
    }
    for (const name of open.values().flatMap(({ paths }) => paths)) {
      if ((disk.find(name)?.ctimeMs ?? 0) <= lastWrite) note(name, disk.capture(name), 'named');
    }
    for (const id of [...open.keys()]) log({ type: 'end', id });
  }

  return {
    begin: (writing) =>
      inTurn(async () => {
        const call = await openCall(writing);
        await look(call);
        log({ type: 'begin', ...call });
        return () =>
          inTurn(async () => {
            if (!open.has(call.id)) return;
            await look(call).finally(() => log({ type: 'end', id: call.id }));
          });
      }),
    prepare() {
      if (whole) return;
      // Outside git it would copy every file, for a task that may run no command. A failure is met again when one does.
      early ??= followHead(workspace)
        .then((isRepository) => isRepository && snapshotFolder(context, disk))
        .catch(() => undefined);
    },
    changes: () =>
      inTurn(async () => {
        for (const call of open.values()) await look(call);
        const files = withMovedBytes(record.files);
        await copyBlobs(context.snapshots, store, files);
        return { ...record, files };
      }),
    unrecoverable: (paths) =>
      inTurn(async () => {
        const names = paths.map(toRaw);
        const find = (name: string): Stats | undefined => (name === '.' ? disk.lstat('') : disk.find(name));
        if (!names.some(find)) return [];
        await scan();
        const below = names.values().flatMap((name) => {
          const stats = find(name);
          return stats?.isDirectory() ? walkBelow(disk, name) : stats ? [[name, stats] as const] : [];
        });
        const lost = below.filter(
          ([name, stats]) => stats.isFile() && stats.size > 0 && !known.get(name)?.id,
        );
        return [...lost.take(UNRECOVERABLE_MAX_FILES).map(([name]) => fromRaw(name))];
      }),
    copyWithout: (changes, folder) => copyFolderWithout(context, disk, changes, folder, openedAt),
    async close() {
      open.clear();
      void whole?.then(({ folder }) => folder?.scan.close()).catch(() => {});
      journal?.close();
      if (journal && context.journal) store.remove(manifestName(context.journal.name));
      // An early snapshot has been told to stop. Its work folder, if left, would keep the store from being freed.
      (await early)?.scan.close();
    },
  };
}

/** Reads a version's bytes when asked. It may outlive the recorder, so it holds none of its state. */
function bytesLater(
  { snapshots, store }: RecorderContext,
  path: string,
  before: FileVersion,
): () => Promise<Buffer> {
  return async () => {
    await copyBlobs(snapshots, store, [{ path, before }]);
    return readBlob(store, before.id ?? '');
  };
}

/** The words of a command that look like the name of a file. */
function fileWords(command: string): string[] {
  return [
    ...new Set(toRaw(command).match(/(?<![\w\x80-\xff.-])[\w\x80-\xff-]{0,60}(\.[\w-]{1,30}){1,4}/g)),
  ].slice(0, 100);
}

/** A moved file keeps its stamp, so the copy made at its new place is also a copy of what the old place held. */
function withMovedBytes(records: readonly FileRecord[]): FileRecord[] {
  const ids = new Map(records.flatMap(({ after }) => (after?.id ? [[after.stamp, after.id] as const] : [])));
  return records.map((entry) => {
    const id = entry.before?.stamp && !entry.before.id ? ids.get(entry.before.stamp) : undefined;
    return entry.before && id ? { ...entry, before: { ...entry.before, id } } : entry;
  });
}
