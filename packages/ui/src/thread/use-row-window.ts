import { useState } from 'react';

const STEP = 6;
const INITIAL_ROWS = 30;
const MAX_ROWS = 96;

/** The rows that are in the document. It slides as the reader scrolls, so a long session costs no more than a short one. */
export interface RowWindow {
  start: number;
  /** Absent while it reaches the newest row. */
  end: number | undefined;
  earlier(): void;
  later(): void;
  /** Jumps to the newest rows. */
  latest(): void;
  /** Drops the oldest rows, if there are too many. */
  trim(): void;
}

export function useRowWindow(total: number): RowWindow {
  const newest = (count: number): { start: number; end?: number } => ({ start: Math.max(0, total - count) });
  const [{ start, end }, setRange] = useState(newest(INITIAL_ROWS));
  return {
    start,
    end,
    earlier() {
      const from = Math.max(0, start - STEP);
      setRange({ start: from, end: from + MAX_ROWS < total ? from + MAX_ROWS : undefined });
    },
    later() {
      const to = (end ?? total) + STEP;
      setRange(to < total ? { start: to - MAX_ROWS, end: to } : newest(MAX_ROWS));
    },
    latest() {
      if (end !== undefined) setRange(newest(INITIAL_ROWS));
    },
    trim() {
      if (end === undefined && total - start > MAX_ROWS + STEP) setRange(newest(MAX_ROWS));
    },
  };
}
