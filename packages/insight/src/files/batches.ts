import { setImmediate } from 'node:timers/promises';
import type { AskOptions } from '../project/project.ts';

const BATCH_FILES = 256;

/** Long work is done in batches, so that memory stays low, progress shows and an abort takes effect. */
export async function* inBatches<Item>(items: readonly Item[], options: AskOptions): AsyncGenerator<Item[]> {
  for (let done = 0; done < items.length; done += BATCH_FILES) {
    if (done > 0) await setImmediate();
    options.signal?.throwIfAborted();
    yield items.slice(done, done + BATCH_FILES);
    options.onProgress?.({ done: Math.min(done + BATCH_FILES, items.length), total: items.length });
  }
}
