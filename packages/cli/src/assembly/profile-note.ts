import { type ProjectOptions, projectOverview } from '@kerf/insight';
import type { Workspace } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/utils';
import { log } from '../log.ts';

/** Only the listing of a very large tree takes longer. Its note goes with a later request. */
const MAX_WAIT_MS = 1000;

export interface ProfileNote {
  /** Resolves when the first request should wait no longer. */
  ready: Promise<void>;
  notes(): readonly string[];
  stop(): void;
}

/** Starts to make a few lines on the project for the model. */
export function profileNote(workspace: Workspace, options: ProjectOptions): ProfileNote {
  const stopping = new AbortController();
  const { promise: ready, resolve } = Promise.withResolvers<void>();
  let note: string | undefined;
  setTimeout(resolve, MAX_WAIT_MS).unref();
  projectOverview(workspace, { ...options, signal: stopping.signal })
    .then(
      (overview) => {
        note = overview;
      },
      (error: unknown) => log.debug(`The model gets no profile of the project: ${messageOf(error)}`),
    )
    .finally(resolve);
  return { ready, notes: () => (note ? [note] : []), stop: () => stopping.abort() };
}
