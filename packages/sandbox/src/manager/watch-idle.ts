import type { Hold } from '../tools/activity.ts';

export interface IdleWatch {
  hold: Hold;
  stop(): void;
}

/** Calls `onIdle` once nothing has been held for `timeoutMs`. It keeps no process alive. */
export function watchIdle(
  timeoutMs: number,
  { isExcused, onIdle }: { isExcused(): boolean; onIdle(): void },
): IdleWatch {
  let holds = 0;
  let timer: NodeJS.Timeout | undefined = setTimeout(() => {
    if (holds > 0 || isExcused()) return void timer?.refresh();
    stop();
    onIdle();
  }, timeoutMs).unref();

  function stop(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  return {
    stop,
    async hold(work) {
      holds++;
      try {
        return await work();
      } finally {
        holds--;
        timer?.refresh();
      }
    },
  };
}
