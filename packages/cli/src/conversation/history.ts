import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseJSON } from '@kerf/runtime/settings';
import { decodeText } from '@kerf/sandbox/files';
import { messageOf } from '@kerf/schema/text';
import { log } from '../log.ts';

const RECORD_VERSION = 1;
const ENTRIES_KEPT = 200;
const ENTRY_MAX_CHARS = 20_000;

const warnedOf = new Set<string>();

/** What was typed in one folder, oldest first. A file that is damaged or from a newer Kerf gives `undefined`, and is left as it is. */
export function readHistory(file: string): string[] | undefined {
  try {
    if (!existsSync(file)) return [];
    const text = decodeText(readFileSync(file))?.text;
    if (text === undefined) throw new Error(`${file} is not text.`);
    const { version, entries } = Object(parseJSON(file, text) ?? { entries: [] });
    if (version > RECORD_VERSION) return undefined;
    if (!Array.isArray(entries)) throw new Error(`${file} has no list of "entries".`);
    return entries.filter((entry) => typeof entry === 'string');
  } catch (error) {
    if (!warnedOf.has(file))
      log.warn(`${messageOf(error)} What you type is not kept until you mend or delete that file.`);
    warnedOf.add(file);
    return undefined;
  }
}

export function addToHistory(file: string, entry: string, secrets: readonly string[]): void {
  if (entry.length > ENTRY_MAX_CHARS || secrets.some((secret) => entry.includes(secret))) return;
  const earlier = readHistory(file);
  if (!earlier) return;
  const entries = [...earlier.filter((other) => other !== entry), entry].slice(-ENTRIES_KEPT);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Another terminal that read half a file would take it for damaged.
    const temporary = `${file}.${process.pid}`;
    writeFileSync(temporary, JSON.stringify({ version: RECORD_VERSION, entries }), { mode: 0o600 });
    renameSync(temporary, file);
  } catch (error) {
    log.debug(`The history can't be saved: ${messageOf(error)}`);
  }
}
