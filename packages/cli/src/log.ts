import { mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ConfigError } from '@kerf/schema';
import { messageOf, printable } from '@kerf/schema/text';
import { paintFor } from './terminal/paint.ts';
import { oneLine } from './terminal/printable.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
type LogLevel = (typeof LOG_LEVELS)[number];

let threshold: LogLevel = 'info';
let descriptor: number | undefined;
let hidden: readonly string[] = [];
let show = toStderr;

/** The process's log: to stderr, and to `KERF_LOG_FILE` when that is set. Never to stdout. */
export const log = {
  debug: (message: string): void => write('debug', message),
  info: (message: string): void => write('info', message),
  warn: (message: string): void => write('warn', message),
  error: (message: string): void => write('error', message),
  /** Lines that are already printable, and perhaps coloured. */
  progress(lines: string): void {
    if (!log.shows('info')) return;
    show(lines);
    record('info', stripVTControlCharacters(lines));
  },
  shows: (level: LogLevel): boolean => LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(threshold),
};

export function configureLog(options: { level: LogLevel; file?: string; secrets: readonly string[] }): void {
  threshold = options.level;
  hidden = options.secrets;
  if (options.file === undefined || descriptor !== undefined) return;
  try {
    mkdirSync(dirname(options.file), { recursive: true });
    descriptor = openSync(options.file, 'a', 0o600);
  } catch (error) {
    throw new ConfigError(
      `KERF_LOG_FILE can't be opened (${messageOf(error)}). Name a file that you can write.`,
    );
  }
}

/** Redirects log lines to a terminal interface that draws on stderr. With no argument, it restores plain output. */
export function showLogOn(print: (line: string) => void = toStderr): void {
  show = print;
}

/** Replaces the API keys from the settings with `[redacted]`. */
export function redacted(text: string): string {
  return hidden.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
}

function toStderr(line: string): void {
  process.stderr.write(`${line}\n`);
}

function write(level: LogLevel, message: string): void {
  if (!log.shows(level)) return;
  const safe = redacted(message);
  const text = level === 'debug' ? printable(safe) : oneLine(safe);
  if (descriptor === undefined || level !== 'debug') show(decorate(level, text));
  record(level, text);
}

function record(level: LogLevel, text: string): void {
  if (descriptor === undefined) return;
  try {
    writeSync(descriptor, `${new Date().toISOString()} ${level} ${text}\n`);
  } catch (error) {
    descriptor = undefined;
    log.warn(`KERF_LOG_FILE can't be written (${messageOf(error)}), so the log goes on here alone.`);
  }
}

function decorate(level: LogLevel, text: string): string {
  const paint = paintFor(process.stderr);
  if (level === 'error') return `${paint('red', 'error:')} ${text}`;
  if (level === 'warn') return `${paint('yellow', 'warning:')} ${text}`;
  return paint('dim', level === 'debug' ? `debug: ${text}` : text);
}
