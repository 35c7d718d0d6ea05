const SILENCE_MS = 10_000;

export interface SilenceWatch {
  /** Starts the wait afresh, or with `false` ends it. */
  expect(answer: boolean): void;
}

/**
 * A paused container, or a pod whose node was lost, drops no connection. So while an answer is due,
 * the engine is asked from time to time. One that is too busy to say is no reason to end a command.
 */
export function watchSilence(explain: () => Promise<string | undefined>, onBroken: () => void): SilenceWatch {
  let timer: NodeJS.Timeout | undefined;

  async function ask(): Promise<void> {
    if (await explain().catch(() => undefined)) onBroken();
    else timer?.refresh();
  }

  return {
    expect(answer) {
      if (answer) {
        timer = timer?.refresh() ?? setTimeout(ask, SILENCE_MS).unref();
        return;
      }
      clearTimeout(timer);
      timer = undefined;
    },
  };
}
