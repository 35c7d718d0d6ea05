import type { DiffLine } from './file-diff.ts';

export type LinePair = [before: DiffLine | undefined, after: DiffLine | undefined];

/** Each removed line beside the added line that takes its place. Any other line stands on both sides. */
export function pairLines(lines: readonly DiffLine[]): LinePair[] {
  const pairs: LinePair[] = [];
  let unmatched = 0;
  for (const line of lines) {
    if (line.kind === 'removed') pairs.push([line, undefined]);
    else if (line.kind === 'added') {
      pairs[unmatched] = [pairs[unmatched]?.[0], line];
      unmatched += 1;
    } else unmatched = pairs.push([line, line]);
  }
  return pairs;
}
