import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';

/** The format of the records of trust and history. */
export const RECORD_VERSION = 1;

/** The file in the data folder where one kind of thing is remembered about a project folder. */
export function folderRecord(
  dataDirectory: string,
  kind: 'trust' | 'approvals' | 'history',
  directory: string,
): string {
  return join(dataDirectory, kind, `${hash('sha256', directory).slice(0, 32)}.json`);
}

/** `undefined` until the person has decided. A record that is damaged, or newer, is no decision. */
export function readTrust(record: string): boolean | undefined {
  try {
    const { version, trusted } = JSON.parse(readFileSync(record, 'utf8'));
    return version === RECORD_VERSION ? trusted === true : undefined;
  } catch {
    return undefined;
  }
}

export function rememberTrust(record: string, directory: string, trusted: boolean): void {
  try {
    mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
    writeFileSync(record, `${JSON.stringify({ version: RECORD_VERSION, directory, trusted })}\n`, {
      mode: 0o600,
    });
  } catch (error) {
    throw new ConfigError(
      `Trust can't be saved (${messageOf(error)}). Set KERF_DATA_DIR to a folder that you can write.`,
    );
  }
}
