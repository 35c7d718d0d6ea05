import { KerfError } from '@kerf/schema';

/** The one thing that a session is doing: a turn, an undo or a compaction. */
export interface Activity {
  readonly busy: boolean;
  /** Starts `work`, or rejects with `session_busy`. */
  run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result>;
  /** Aborts what is running, and resolves once it has ended. */
  stop(): Promise<void>;
  /** Resolves once nothing is running. */
  idle(): Promise<void>;
}

/** `onFree` may start the next activity before any caller sees the session idle. */
export function createActivity(onFree: () => void): Activity {
  let current: { stop: AbortController; ended: Promise<void> } | undefined;

  return {
    get busy() {
      return current !== undefined;
    },
    async run(work) {
      if (current)
        throw new KerfError('session_busy', 'The session is at work. Wait for the turn, or stop it first.');
      const { promise: ended, resolve } = Promise.withResolvers<void>();
      current = { stop: new AbortController(), ended };
      try {
        return await work(current.stop.signal);
      } finally {
        current = undefined;
        onFree();
        resolve();
      }
    },
    async stop() {
      const stopping = current;
      stopping?.stop.abort();
      await stopping?.ended;
    },
    async idle() {
      while (current) await current.ended;
    },
  };
}
