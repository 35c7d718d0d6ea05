import {
  appendFileSync,
  closeSync,
  futimesSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { parseJson } from '@kerf/schema/parse';
import { toRaw } from '../repository/raw-names.ts';
import type { FileRecord, Head } from './record.ts';

export const HEARTBEAT_MS = 500;
/** A journal that has been silent for this long belongs to a dead process, whose calls are not running. */
const SILENCE_MS = 10_000;
/** A closed journal is kept while a command of another session, begun before it closed, could still be running. */
const CLOSED_KEPT_MS = 24 * 60 * 60_000;
const CLOSED = '.closed';

/** A call that may write, while it runs. */
export interface OpenCall {
  id: number;
  /** The raw names that it is known to write. */
  paths: string[];
  /** Only for a command: the words in it that could name files. */
  words?: string[];
}

/** `owned` is set on the task's own changes. The others are kept because they say what a later change replaced. */
export type JournalEntry =
  | ({ type: 'begin' } & OpenCall)
  | { type: 'end'; id: number }
  | { type: 'snapshot' }
  | ({ type: 'change'; owned: boolean } & FileRecord)
  | { type: 'head'; owned: boolean; head: Head };

type Line = JournalEntry & { time: number; root?: string };

/** Where journals are kept, and the name of one. */
export interface JournalPlace {
  directory: string;
  name: string;
}

/**
 * What a task has changed so far, written as it happens. After a crash it tells what the task did. Until then it
 * tells other sessions in the same folder which changes are not theirs.
 */
export interface Journal {
  append(entry: JournalEntry): void;
  /** Gives a test for the raw names that other sessions have claimed since that time, or are about to. */
  claimsSince(time: number): (name: string) => 'changed' | 'mentioned' | undefined;
  close(): void;
}

/** Opens a journal for appending, and keeps its heartbeat until it is closed. */
export function openJournal({ directory, name }: JournalPlace, root: string): Journal {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const file = openSync(join(directory, name), 'a', 0o600);
  // The file's time then tells when the process died, to within a heartbeat.
  const heartbeat = setInterval(() => futimesSync(file, new Date(), new Date()), HEARTBEAT_MS).unref();
  const rawRoot = toRaw(root);
  let isOpen = true;
  return {
    append(entry) {
      const line: Line = { ...entry, time: Date.now(), ...(entry.type === 'begin' && { root: rawRoot }) };
      // The line feed comes first, so that a line cut short by a kill spoils no other.
      if (isOpen) appendFileSync(file, `\n${JSON.stringify(line)}`);
    },
    claimsSince(time) {
      const others = readdirSync(directory).filter((other) => other !== name);
      const claims = others.map((other) => claimsIn(join(directory, other), time));
      const [paths, words] = [
        new Set(claims.flatMap((c) => c.paths)),
        new Set(claims.flatMap((c) => c.words)),
      ];
      return (changed) => {
        if (paths.has(posix.resolve(rawRoot, changed))) return 'changed';
        return words.has(posix.basename(changed)) ? 'mentioned' : undefined;
      };
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      clearInterval(heartbeat);
      closeSync(file);
      renameSync(join(directory, name), join(directory, name + CLOSED));
      const expired = Date.now() - CLOSED_KEPT_MS;
      removeJournals(
        directory,
        (other) => other.endsWith(CLOSED) && modifiedAt(join(directory, other)) < expired,
      );
    },
  };
}

/** The journal that a killed process left, and that process's last sign of life. */
export function readJournal({
  directory,
  name,
}: JournalPlace): { lines: Line[]; lastAlive: number } | undefined {
  const lastAlive = modifiedAt(join(directory, name));
  return lastAlive > 0 ? { lines: readLines(join(directory, name)), lastAlive } : undefined;
}

/** Deletes the journals whose names match. */
export function removeJournals(directory: string, matches: (name: string) => boolean): void {
  if (modifiedAt(directory) === 0) return;
  for (const name of readdirSync(directory).filter(matches)) rmSync(join(directory, name), { force: true });
}

/** The absolute paths that a journal's task has changed since a time or is writing now, and its commands' words. */
function claimsIn(file: string, since: number): { paths: string[]; words: string[] } {
  const lastAlive = modifiedAt(file);
  // File times lag the clock by up to a tick.
  const lines = lastAlive > since - SILENCE_MS ? readLines(file) : [];
  const ended = new Set(lines.flatMap((line) => (line.type === 'end' ? line.id : [])));
  const isAlive = !file.endsWith(CLOSED) && lastAlive > Date.now() - SILENCE_MS;
  const running = lines.flatMap((line) =>
    isAlive && line.type === 'begin' && !ended.has(line.id) ? line : [],
  );
  const changed = lines.flatMap((line) =>
    line.type === 'change' && line.owned && line.time >= since ? line.path : [],
  );
  const root = lines.find((line) => line.root)?.root ?? '/';
  return {
    paths: [...changed, ...running.flatMap(({ paths }) => paths)].map((path) => posix.resolve(root, path)),
    words: running.flatMap(({ words }) => words ?? []),
  };
}

function readLines(file: string): Line[] {
  let text = '';
  try {
    text = readFileSync(file, 'utf8');
  } catch {
    // Its task has just closed it, which renames it.
    if (modifiedAt(file + CLOSED) > 0) return readLines(file + CLOSED);
  }
  return text.split('\n').flatMap((line) => parseJson<Line>(line) ?? []);
}

function modifiedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
