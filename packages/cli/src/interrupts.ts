import { KerfError } from '@kerf/schema';
import { EXIT } from './exit.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A package manager passes on the Ctrl-C that the terminal has already sent here. */
const ECHO_MS = 100;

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
