import type { Splice } from '@kerf/sandbox/files';
import { countUpTo } from '@kerf/schema/text';

/** A text as the model saw it, with the way back to the text on disk. */
export interface TextView {
  text: string;
  /** For an offset that lies inside no substitute. */
  toSource(offset: number): number;
  /** Whether a range of the view covers any part of a substitute. */
  touchesSubstitute(start: number, end: number): boolean;
}

/** `source` with some of its ranges shown as other text. They are in order and do not overlap. */
export function textViewOf(source: string, substitutes: readonly Splice[]): TextView {
  const ends: number[] = [];
  let text = '';
  let position = 0;
  for (const substitute of substitutes) {
    text += source.slice(position, substitute.start) + substitute.text;
    ends.push(text.length);
    position = substitute.end;
  }
  return {
    text: text + source.slice(position),
    toSource(offset) {
      const last = countUpTo(ends, offset) - 1;
      return offset + (substitutes[last]?.end ?? 0) - (ends[last] ?? 0);
    },
    touchesSubstitute(start, end) {
      const next = countUpTo(ends, start);
      return (ends[next] ?? Infinity) - (substitutes[next]?.text.length ?? 0) < end;
    },
  };
}
