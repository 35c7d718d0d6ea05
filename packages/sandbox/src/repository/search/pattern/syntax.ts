/** Both ends count. */
export type Range = readonly [low: number, high: number];

/** A pattern. Its sets hold code points once it is parsed, and bytes once it is encoded. */
export type Pattern =
  | { kind: 'set'; ranges: readonly Range[] }
  | { kind: 'anchor'; text: '^' | '$' | '\\b' | '\\B' }
  | { kind: 'sequence' | 'choice'; parts: readonly Pattern[] }
  | { kind: 'repeat'; part: Pattern; min: number; max: number };

export const LAST_CODE_POINT = 0x10ffff;

export const set = (...ranges: Range[]): Pattern => ({ kind: 'set', ranges });
export const sequence = (parts: readonly Pattern[]): Pattern => group('sequence', parts);
export const choice = (parts: readonly Pattern[]): Pattern => group('choice', parts);
export const repeat = (part: Pattern, min: number, max = Number.POSITIVE_INFINITY): Pattern => ({
  kind: 'repeat',
  part,
  min,
  max,
});

function group(kind: 'sequence' | 'choice', parts: readonly Pattern[]): Pattern {
  const [only] = parts;
  return only && parts.length === 1 ? only : { kind, parts };
}

export function rangeOf(low: string, high: string = low): Range {
  return [low.codePointAt(0) ?? 0, high.codePointAt(0) ?? 0];
}

export function literal(text: string): Pattern {
  return sequence([...text].map((character) => set(rangeOf(character))));
}

/** Sorted, with those that touch joined. */
function merge(ranges: readonly Range[]): Range[] {
  const merged: [number, number][] = [];
  for (const [low, high] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}

export function complement(ranges: readonly Range[]): Range[] {
  const edges = [-1, ...merge(ranges).flat(), LAST_CODE_POINT + 1];
  const gaps = edges.flatMap((edge, index): Range[] =>
    index % 2 === 0 ? [[edge + 1, (edges[index + 1] ?? 0) - 1]] : [],
  );
  return gaps.filter(([low, high]) => low <= high);
}

export function subtract(ranges: readonly Range[], removed: readonly Range[]): Range[] {
  return complement([...complement(ranges), ...removed]);
}
