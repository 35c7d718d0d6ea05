const RESERVE_TOKENS = 20_000;
const KEPT_TOKENS = 8000;
/** Below this size of window, the two figures above shrink in proportion. */
const FULL_SCALE_WINDOW = 80_000;

/** How a context window is shared out, in tokens. */
export interface WindowLimits {
  window: number;
  /** Held back for the reply. */
  reserve: number;
  /** What the history may fill before it is compacted. */
  usable: number;
  /** The end of the history that a compaction keeps verbatim. */
  kept: number;
}

export function windowLimits(window: number, maxOutputTokens: number): WindowLimits {
  const scale = Math.min(1, window / FULL_SCALE_WINDOW);
  const reserve = Math.ceil(Math.min(Math.max(maxOutputTokens, RESERVE_TOKENS) * scale, window / 2));
  return { window, reserve, usable: window - reserve, kept: Math.floor(KEPT_TOKENS * scale) };
}
