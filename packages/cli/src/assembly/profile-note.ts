import type { ProjectOptions } from '@kerf/insight';
import type { Workspace } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/internal';
import { log } from '../log.ts';

/** By then the first request has left, and the work is done while the model thinks. */
const DELAY_MS = 250;

/** A few lines on the project, for the first request after they are ready. Nothing waits for them. */
export function profileNote(
  workspace: Workspace,
  options: ProjectOptions,
): { notes(): readonly string[]; stop(): void } {
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let note: string | undefined;
  async function prepare(): Promise<void> {
    try {
      const { openProject } = await import('@kerf/insight/internal');
      note = await openProject(workspace, options).overview({ signal: stopping.signal });
    } catch (error) {
      log.debug(`The model gets no profile of the project: ${messageOf(error)}`);
    }
  }
  return {
    notes() {
      timer ??= setTimeout(prepare, DELAY_MS).unref();
      return note ? [note] : [];
    },
    stop() {
      clearTimeout(timer);
      stopping.abort();
    },
  };
}
