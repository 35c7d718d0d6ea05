import type { EventLog } from '../log/event-log.ts';
import type { AskModel } from '../model/model-client.ts';
import type { ModelSettings } from '../model/model-settings.ts';
import { type Cut, chooseCut } from './choose-cut.ts';
import { compact } from './compact.ts';
import { contextSize } from './context-size.ts';
import { messagesTokens } from './estimate-tokens.ts';
import { visibleMessages } from './visible-messages.ts';
import { type WindowLimits, windowLimits } from './window-limits.ts';

/** Keeps a session's history within the model's window. */
export interface ContextWindow {
  readonly limits: WindowLimits;
  size(): number;
  /** Lowers the window to what the endpoint turns out to have. */
  narrow(window: number): void;
  /** The output budget, lowered where it would not fit beside the request. */
  outputRoom(): number;
  /** Compacts, if the history has passed its limit and that would help. */
  makeRoom(signal: AbortSignal): Promise<boolean>;
  /** Compacts whatever the estimate says: the endpoint refused the history, or a person asked. */
  shrink(signal: AbortSignal): Promise<boolean>;
}

/** `fixedTokens` gives the size of the system prompt and the tools. */
export function contextWindow(
  { contextWindow: window, maxOutputTokens }: ModelSettings,
  { log, ask, fixedTokens }: { log: EventLog; ask: AskModel; fixedTokens: () => number },
): ContextWindow {
  const limits = windowLimits(window, maxOutputTokens);
  const size = (): number => contextSize(log.state, fixedTokens());
  const cutFor = (within: WindowLimits): Cut => chooseCut(visibleMessages(log.state.messages), within);
  /** After a failed summary, the history must grow to this before another is tried. */
  let tryAgainAt = 0;

  async function run(cut: Cut, within: WindowLimits, signal: AbortSignal): Promise<boolean> {
    const done = await compact({ log, ask, cut, limits: within, maxOutputTokens, signal });
    tryAgainAt = done ? 0 : size() + limits.reserve / 3;
    return done;
  }

  return {
    limits,
    size,
    narrow: (real) => void Object.assign(limits, windowLimits(real, maxOutputTokens)),
    outputRoom: () => Math.min(maxOutputTokens, Math.max(limits.reserve, limits.window - size())),

    async makeRoom(signal) {
      const tokens = size();
      if (tokens <= Math.max(limits.usable, tryAgainAt)) return false;
      const cut = cutFor(limits);
      const estimate = fixedTokens() + messagesTokens(visibleMessages(log.state.messages));
      // Where what can't be cut fills the window, a summary at every step would gain nothing.
      if (messagesTokens(cut.older) >= Math.min(estimate, tokens) / 5) return run(cut, limits, signal);
      // But a count far above ours means that the endpoint sees more in these messages than we do.
      return tokens > estimate * 2 && this.shrink(signal);
    },

    async shrink(signal) {
      const smaller = windowLimits(Math.min(limits.window, size()), maxOutputTokens);
      const cut = [smaller, { ...smaller, kept: 1 }, { ...smaller, kept: 1, usable: 0 }]
        .map(cutFor)
        .find(({ older }) => older.length > 0);
      return cut !== undefined && run(cut, smaller, signal);
    },
  };
}
