import { toRaw } from '../raw-names.ts';
import { runInTime } from '../run-in-time.ts';
import { printEscaped } from './pattern/print.ts';
import type { Pattern } from './pattern/syntax.ts';

const TIME_LIMIT_MS = 1000;
const MAY_BACKTRACK = /[|{]/;

export interface Found {
  start: number;
  length: number;
}

/** Finds a pattern in one line, in this process. After one line that takes too long, it finds nothing more. */
export function lineFinder(pattern: Pattern): (text: string) => Found | undefined {
  let expression: RegExp | undefined;
  let overran = false;
  return (text) => {
    if (overran) return undefined;
    expression ??= new RegExp(printEscaped(pattern));
    const raw = toRaw(text);
    const find = expression.exec.bind(expression, raw);
    const lengthOf = (part: string): number => Buffer.from(part, 'latin1').toString().length;
    try {
      const match = MAY_BACKTRACK.test(expression.source) ? runInTime(TIME_LIMIT_MS, find) : find();
      return match ? { start: lengthOf(raw.slice(0, match.index)), length: lengthOf(match[0]) } : undefined;
    } catch {
      overran = true;
      return undefined;
    }
  };
}
