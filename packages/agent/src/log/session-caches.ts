import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { LOG_FORMAT_VERSION, type SessionInfo, type SessionState } from '@kerf/schema';

/** The session's details from `session.json`, if that was made from a log of this size and is intact. */
export function readInfoCache(directory: string, logBytes: number): SessionInfo | undefined {
  try {
    const { version, checksum, ...info } = JSON.parse(readFileSync(join(directory, 'session.json'), 'utf8'));
    const sound = version === LOG_FORMAT_VERSION && checksum === checksumOf(info, logBytes);
    return sound && info.id === basename(directory) ? info : undefined;
  } catch {
    return undefined;
  }
}

/** Writes `session.json` and `context.json`. */
export function writeCaches(directory: string, state: SessionState, logBytes: number): void {
  const version = LOG_FORMAT_VERSION;
  const { info, epoch, messages } = state;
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
