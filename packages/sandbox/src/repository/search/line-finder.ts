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
    place ??= { context: createContext(), script: new Script('run()') };
    const raw = toRaw(text);
    const lengthOf = (part: string): number => Buffer.from(part, 'latin1').toString().length;
    place.context.run = (): unknown => expression?.exec(raw);
    try {
      const match: RegExpExecArray | null = place.script.runInContext(place.context, {
        timeout: TIME_LIMIT_MS,
      });
      return match ? { start: lengthOf(raw.slice(0, match.index)), length: lengthOf(match[0]) } : undefined;
    } catch {
      overran = true;
      return undefined;
    } finally {
      place.context.run = undefined;
    }
  };
}
