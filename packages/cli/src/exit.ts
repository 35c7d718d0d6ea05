import { KerfError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { log, redacted } from './log.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, unchecked: 3, interrupted: 130 } as const;

const USAGE_CODES = ['config', 'session_not_found'];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A package manager passes on the Ctrl-C that the terminal has already sent here. */
const ECHO_MS = 100;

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

/** The answer to one of clack's prompts, which gives a symbol for Ctrl-C. */
export function answerOf<Answer>(answer: Answer): Exclude<Answer, symbol> {
  if (typeof answer === 'symbol') throw interrupted();
  return answer as Exclude<Answer, symbol>;
}

/** The error that ends a command with exit code 130. */
export function interrupted(): KerfError {
  return new KerfError('interrupted', 'Interrupted.');
}

/** A controller that the first signal aborts. */
export function abortOnInterrupt(): AbortController & Disposable {
  const controller = new AbortController();
  return Object.assign(
    controller,
    onInterrupt(() => controller.abort(interrupted())),
  );
}

/** The first signal calls `stop`, and a later one exits at once. Without `stop`, the first exits. */
export function onInterrupt(stop?: () => void, own: { SIGINT?: () => void } = {}): Disposable {
  let firstAt: number | undefined;
  function listener(signal: NodeJS.Signals): void {
    if (signal === 'SIGINT' && own.SIGINT) own.SIGINT();
    else if (!stop || (firstAt !== undefined && performance.now() - firstAt > ECHO_MS))
      process.exit(EXIT.interrupted);
    else if (firstAt === undefined) {
      firstAt = performance.now();
      stop();
    }
  }
  for (const signal of SIGNALS) process.on(signal, listener);
  return {
    [Symbol.dispose](): void {
      for (const signal of SIGNALS) process.off(signal, listener);
    },
  };
}
