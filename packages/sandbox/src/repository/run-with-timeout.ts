import { type Context, createContext, Script } from 'node:vm';

let place: { context: Context; script: Script } | undefined;

/** Throws when `work` takes longer: JavaScript's matcher can backtrack for ever. Each call starts a thread. */
export function runWithTimeout<Result>(timeoutMs: number, work: () => Result): Result {
  place ??= { context: createContext(), script: new Script('work()') };
  place.context.work = work;
  try {
    return place.script.runInContext(place.context, { timeout: timeoutMs });
  } finally {
    place.context.work = undefined;
  }
}
