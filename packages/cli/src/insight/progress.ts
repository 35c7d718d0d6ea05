import { log } from '../log.ts';
import { canRedraw } from '../terminal/paint.ts';

const QUIET_MS = 700;
const MIN_FILES = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Tells of work that takes a while, on stderr: in one line on a terminal, and elsewhere in a line now and then. */
export function showProgress(): Disposable & { update(progress: { done: number; total: number }): void } {
  const redraws = canRedraw(process.stderr);
  let due = performance.now() + QUIET_MS;
  let isDrawn = false;
  function clear(): void {
    if (isDrawn) process.stderr.write(CLEAR_LINE);
    isDrawn = false;
  }
  return {
    update({ done, total }) {
      if (done === total) return clear();
      if (total < MIN_FILES || performance.now() < due || !log.shows('info')) return;
      due = performance.now() + (redraws ? 100 : 3000);
      const text = `Read ${done.toLocaleString('en')} of ${total.toLocaleString('en')} files`;
      if (!redraws) return log.info(text);
      process.stderr.write(CLEAR_LINE + text);
      isDrawn = true;
    },
    [Symbol.dispose]: clear,
  };
}
