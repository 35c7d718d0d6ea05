import { KerfError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { log, redacted } from './log.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, unchecked: 3, interrupted: 130 } as const;

const USAGE_CODES = ['config', 'session_not_found'];

export function isInterrupt(error: unknown): boolean {
  return error instanceof KerfError && error.code === 'interrupted';
}

/** An error in the form that every command prints with `--json`. */
export function errorField(error: unknown): { error: { code: string; message: string } } {
  return {
    error: {
      code: error instanceof KerfError ? error.code : 'internal',
      message: redacted(messageOf(error)),
    },
  };
}

/** Logs why a command failed, and returns its exit code. */
export function reportFailure(error: unknown): number {
  if (isInterrupt(error)) return EXIT.interrupted;
  log.error(messageOf(error));
  if (error instanceof Error && error.stack) log.debug(error.stack);
  return error instanceof KerfError && USAGE_CODES.includes(error.code) ? EXIT.usage : EXIT.failed;
}
