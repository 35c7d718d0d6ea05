import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Returns a function to await in a long synchronous loop, so that keys and streamed text are not held up. */
export function timeSlices(): () => Promise<void> | undefined {
  let startedAt = performance.now();
  return () =>
    performance.now() - startedAt < SLICE_MS
      ? undefined
      : setImmediate().then(() => {
          startedAt = performance.now();
        });
}
