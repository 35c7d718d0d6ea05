import { type Context, createContext, Script } from 'node:vm';
import { toRaw } from '../raw-names.ts';
import { printEscaped } from './pattern/print.ts';
import type { Pattern } from './pattern/syntax.ts';

const TIME_LIMIT_MS = 1000;

let place: { context: Context; script: Script } | undefined;

export interface Found {
  start: number;
  length: number;
}

/**
 * Finds a pattern in one line, in this process. JavaScript's matcher can backtrack for ever, so it runs under
 * a time limit, and after one overrun it finds nothing more.
 */
export function lineFinder(pattern: Pattern): (text: string) => Found | undefined {
  let expression: RegExp | undefined;
  let overran = false;
  return (text) => {
    if (overran) return undefined;
    expression ??= new RegExp(printEscaped(pattern));
    const raw = toRaw(text);
    const lengthOf = (part: string): number => Buffer.from(part, 'latin1').toString().length;
    try {
      const match = /[(*+?{]/.test(expression.source) ? execInTime(expression, raw) : expression.exec(raw);
      return match ? { start: lengthOf(raw.slice(0, match.index)), length: lengthOf(match[0]) } : undefined;
    } catch {
      overran = true;
      return undefined;
    }
  };
}

/** This starts a thread, so a pattern that can't backtrack goes without. */
function execInTime(expression: RegExp, text: string): RegExpExecArray | null {
  place ??= { context: createContext(), script: new Script('run()') };
  place.context.run = (): unknown => expression.exec(text);
  try {
    return place.script.runInContext(place.context, { timeout: TIME_LIMIT_MS });
  } finally {
    place.context.run = undefined;
  }
}
