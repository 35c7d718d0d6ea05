import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '@kerf/sandbox/files';
import { messageOf } from '@kerf/schema/text';
import { log } from '../log.ts';

const RECORD_VERSION = 1;
const ENTRIES_KEPT = 200;
const ENTRY_MAX_CHARS = 20_000;

/** What was typed in one folder, oldest first. A damaged file reads as empty, and one from a newer Kerf as `undefined`. */
export function readHistory(file: string): string[] | undefined {
  try {
    const { version, entries } = JSON.parse(decodeText(readFileSync(file))?.text ?? '');
    return version > RECORD_VERSION
      ? undefined
      : entries.filter((entry: unknown) => typeof entry === 'string');
  } catch {
    return [];
  }
}

export function addToHistory(file: string, entry: string, secrets: readonly string[]): void {
  if (entry.length > ENTRY_MAX_CHARS || secrets.some((secret) => entry.includes(secret))) return;
  const earlier = readHistory(file);
  if (!earlier) return;
  const entries = [...earlier.filter((other) => other !== entry), entry].slice(-ENTRIES_KEPT);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Another terminal that read half a file would take the history for empty, and save it so.
    const temporary = `${file}.${process.pid}`;
    writeFileSync(temporary, JSON.stringify({ version: RECORD_VERSION, entries }), { mode: 0o600 });
    renameSync(temporary, file);
  } catch (error) {
    log.debug(`The history can't be saved: ${messageOf(error)}`);
  }
}
