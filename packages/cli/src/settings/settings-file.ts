import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '@kerf/sandbox/files';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { parse } from 'dotenv';
import type { Layer } from './layers.ts';

const SETTINGS_MAX_BYTES = 1024 * 1024;

/** A settings file's text, or `undefined` when no file is there: `.env` is often a Python environment's folder. */
export function readSettingsFile(path: string): string | undefined {
  let text: string | undefined;
  try {
    const stat = statSync(path);
    if (!stat.isFile()) return undefined;
    if (stat.size > SETTINGS_MAX_BYTES) throw new Error('it is over 1 MiB');
    text = decodeText(readFileSync(path))?.text;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new ConfigError(`The settings in ${path} can't be read: ${messageOf(error)}.`);
  }
  if (text === undefined) throw new ConfigError(`${path} is not text. Save it as UTF-8.`);
  return text;
}

export function readEnvFile(path: string): Layer | undefined {
  const text = readSettingsFile(path);
  if (text === undefined) return undefined;
  // The default parser takes quadratic time on blank lines, and a repository's file is read before it is trusted.
  return { source: path, base: dirname(path), texts: parse(text, { fast: true }) };
}
