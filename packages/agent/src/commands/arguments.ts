import { type ParseArgsOptionsConfig, parseArgs } from 'node:util';
import { ValidationError } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';

/** Reads flags and words as a shell would, where a name with spaces goes in quotes. */
export function readArguments<const Options extends ParseArgsOptionsConfig>(
  argument: string,
  usage: string,
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  const args = [...argument.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[0],
  );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch {
    throw misuse(usage);
  }
}

export function misuse(usage: string): ValidationError {
  return new ValidationError(`Use ${usage}.`);
}

/** The start of a text, on one line, to name it by. */
export function labelOf(text: string, maxLength = 80): string {
  const line = cutText(text.trim(), maxLength * 4).replace(/\s+/g, ' ');
  return line.length > maxLength ? `${cutText(line, maxLength - 1)}…` : line;
}

/** Such as `5 minutes ago`. */
export function ago(time: number): string {
  const minutes = Math.round((time - Date.now()) / 60_000);
  const format = new Intl.RelativeTimeFormat('en');
  if (minutes > -60) return minutes === 0 ? 'just now' : format.format(minutes, 'minute');
  return minutes > -1440
    ? format.format(Math.round(minutes / 60), 'hour')
    : format.format(Math.round(minutes / 1440), 'day');
}
