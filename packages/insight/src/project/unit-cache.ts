import type { Family } from '../files/languages.ts';
import { parseUnit } from '../syntax/parse-unit.ts';
import type { Unit } from '../syntax/unit.ts';

/** A unit takes about 25 bytes for each character of its text. */
const MAX_CHARS = 4_000_000;

export type UnitCache = (path: string, text: string, family: Family) => Promise<Unit>;

/** Keeps the files that were parsed last. Each is reused only for the very same text. */
export function unitCache(): UnitCache {
  const units = new Map<string, Unit>();
  let chars = 0;
  const drop = (path: string): void => {
    chars -= units.get(path)?.text.length ?? 0;
    units.delete(path);
  };
  return async (path, text, family) => {
    const known = units.get(path);
    const unit = known?.text === text ? known : await parseUnit(path, text, family);
    drop(path);
    units.set(path, unit);
    chars += text.length;
    for (const oldest of units.keys()) {
      if (chars <= MAX_CHARS) break;
      drop(oldest);
    }
    return unit;
  };
}
