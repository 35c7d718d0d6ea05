import { LRUCache } from 'lru-cache';
import type { Family } from '../files/languages.ts';
import { parseUnit } from '../syntax/parse-unit.ts';
import type { Unit } from '../syntax/unit.ts';

/** A unit takes about 25 bytes for each character of its text. */
const MAX_CHARS = 4_000_000;

export type UnitCache = (path: string, text: string, family: Family) => Promise<Unit>;

/** Keeps the files that were parsed last. Each is reused only for the very same text. */
export function unitCache(): UnitCache {
  const units = new LRUCache<string, Unit>({
    maxSize: MAX_CHARS,
    sizeCalculation: ({ text }) => text.length + 1,
  });
  return async (path, text, family) => {
    const known = units.get(path);
    const unit = known?.text === text ? known : await parseUnit(path, text, family);
    units.set(path, unit);
    return unit;
  };
}
