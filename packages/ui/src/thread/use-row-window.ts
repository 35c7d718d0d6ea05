import { useState } from 'react';

const STEP = 6;
const AT_FIRST = 30;
const MOST = 96;

/** The rows that are in the document. It slides as the reader scrolls, so a long session costs no more than a short one. */
export interface RowWindow {
  start: number;
  /** Absent while it reaches the newest row. */
  end: number | undefined;
  earlier(): void;
  later(): void;
  /** Jumps to the newest rows. */
  latest(): void;
  /** Lets go of the oldest rows, if there are too many. */
  trim(): void;
}

export function useRowWindow(total: number): RowWindow {
  const newest = (count: number): { start: number; end?: number } => ({ start: Math.max(0, total - count) });
  const [{ start, end }, setRange] = useState(newest(AT_FIRST));
  return {
    start,
    end,
    earlier() {
      const from = Math.max(0, start - STEP);
      setRange({ start: from, end: from + MOST < total ? from + MOST : undefined });
    },
    later() {
      const to = (end ?? total) + STEP;
      setRange(to < total ? { start: to - MOST, end: to } : newest(MOST));
    },
    latest() {
      if (end !== undefined) setRange(newest(AT_FIRST));
    },
    trim() {
      if (end === undefined && total - start > MOST + STEP) setRange(newest(MOST));
    },
  };
}
