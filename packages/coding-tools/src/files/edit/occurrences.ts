const LEAD_CHARS = 64;

/**
 * Where `needle` starts in `text`, up to `most` times. Knuth, Morris and Pratt's search, since `indexOf`
 * takes minutes over a long needle in a text that repeats itself.
 */
export function occurrences(
  text: string,
  needle: string,
  { most, overlapping }: { most: number; overlapping: boolean },
): number[] {
  /** For each length matched, the longest shorter start of the needle that it ends with. */
  const borders = new Int32Array(needle.length + 1);
  const extend = (length: number, code: number): number => {
    let border = length;
    while (border > 0 && needle.charCodeAt(border) !== code) border = borders[border] ?? 0;
    return needle.charCodeAt(border) === code ? border + 1 : 0;
  };
  for (let at = 1; at < needle.length; at++)
    borders[at + 1] = extend(borders[at] ?? 0, needle.charCodeAt(at));

  const lead = needle.slice(0, LEAD_CHARS);
  const starts: number[] = [];
  let matched = 0;
  for (let at = 0; at < text.length && starts.length < most; at++) {
    if (matched === 0) at = text.indexOf(lead, at);
    if (at < 0) break;
    matched = extend(matched, text.charCodeAt(at));
    if (matched < needle.length) continue;
    starts.push(at + 1 - matched);
    matched = overlapping ? (borders[matched] ?? 0) : 0;
  }
  return starts;
}
