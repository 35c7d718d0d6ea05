import { occurrences } from './occurrences.ts';

const PROBE_CHARS = 600;
/** The most cells of the distance table that are filled. */
const MAX_CELLS = 2_000_000;
const GRAM = 3;
const BUCKET = 16;

/**
 * Where the text most like `needle` starts, or `undefined` when nothing is like it. White space is left out
 * of the comparison, being what a model most often gets wrong, so the offset is that of a visible character.
 */
export function nearestStart(text: string, needle: string): number | undefined {
  const haystack = text.replace(/\s+/g, '');
  const whole = needle.replace(/\s+/g, '');
  if (whole === '') return undefined;
  const [exact] = occurrences(haystack, whole, { most: 1, overlapping: false });
  const start = exact ?? closestStart(haystack, whole.slice(0, PROBE_CHARS));
  return start === undefined ? undefined : offsetOfVisible(text, start);
}

function closestStart(haystack: string, probe: string): number | undefined {
  const width = Math.floor(MAX_CELLS / probe.length);
  const from = haystack.length <= width ? 0 : Math.max(0, likeliestStart(haystack, probe) - (width >> 1));
  const start = leastDistanceStart(haystack.slice(from, from + width), probe);
  return start === undefined ? undefined : from + start;
}

/** Each short run that the two share votes for the start that it implies. */
function likeliestStart(haystack: string, probe: string): number {
  const gramAt = (text: string, at: number): number =>
    (text.charCodeAt(at) * 961 + text.charCodeAt(at + 1) * 31 + text.charCodeAt(at + 2)) & 0xffff;
  const places = new Int16Array(0x10000).fill(-1);
  for (let at = 0; at + GRAM <= probe.length; at++) places[gramAt(probe, at)] = at;
  const votes = new Uint32Array(Math.ceil(haystack.length / BUCKET));
  let best = 0;
  for (let at = 0; at + GRAM <= haystack.length; at++) {
    const place = places[gramAt(haystack, at)] ?? -1;
    if (place < 0) continue;
    const bucket = Math.floor(Math.max(0, at - place) / BUCKET);
    votes[bucket] = (votes[bucket] ?? 0) + 1;
    if ((votes[bucket] ?? 0) > (votes[best] ?? 0)) best = bucket;
  }
  return best * BUCKET;
}

/** The edit distance to a substring, worked from the back so that the best column is a start. */
function leastDistanceStart(haystack: string, probe: string): number | undefined {
  const distances = Int32Array.from({ length: probe.length + 1 }, (_, length) => length);
  let best: number | undefined;
  let least = probe.length - 1;
  for (let start = haystack.length - 1; start >= 0; start--) {
    let diagonal = 0;
    let distance = 0;
    for (let length = 1; length <= probe.length; length++) {
      const cost = haystack.charCodeAt(start) === probe.charCodeAt(probe.length - length) ? 0 : 1;
      const previous = distances[length] ?? 0;
      distance = Math.min(diagonal + cost, previous + 1, distance + 1);
      distances[length] = distance;
      diagonal = previous;
    }
    if (distance <= least) [best, least] = [start, distance];
  }
  return best;
}

/** The offset of the character that has `count` others before it, not counting white space. */
function offsetOfVisible(text: string, count: number): number {
  let left = count;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (left < word.length) return index + left;
    left -= word.length;
  }
  return text.length;
}
