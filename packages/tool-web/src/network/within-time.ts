import { requestError } from '../errors.ts';

/** Ends `work` at the time limit or the caller's abort, even while it waits on something that takes no signal. */
export async function withinTime<Result>(
  timeoutMs: number,
  caller: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  caller?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const stopped = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason)),
  );
  const passOn = (): void => controller.abort(caller?.reason);
  const expire = (): void =>
    controller.abort(
      requestError(`The request timed out after ${timeoutMs} ms. Try again, or try another URL.`),
    );
  const timer = setTimeout(expire, timeoutMs);
  caller?.addEventListener('abort', passOn);
  try {
    return await Promise.race([stopped, work(signal)]);
  } finally {
    clearTimeout(timer);
    caller?.removeEventListener('abort', passOn);
  }
}
