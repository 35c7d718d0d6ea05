import type { Sink } from './run-search.ts';

/** One matching line. */
export interface SearchMatch {
  path: string;
  /** From 1. */
  line: number;
  text: string;
  /** With `context`: the lines just before and just after. */
  before?: string[];
  after?: string[];
}

export interface Collector {
  matches: SearchMatch[];
  truncated: boolean;
  add: Sink;
}

/** Gathers lines into matches with their context. An engine gives the lines of a file together, and in order. */
export function collectMatches(limit: number, context: number): Collector {
  let recent: Parameters<Sink>[0][] = [];
  let open: SearchMatch[] = [];
  const collector: Collector = {
    matches: [],
    truncated: false,
    add(next) {
      const { path, line, text } = next;
      const isNear = (other: { path: string; line: number }): boolean =>
        other.path === path && other.line < line && line - other.line <= context;
      [recent, open] = [recent.filter(isNear), open.filter(isNear)];
      for (const match of open) match.after?.push(text);
      if (next.matches && collector.matches.length === limit) collector.truncated = true;
      else if (next.matches) {
        const match = {
          path,
          line,
          text,
          ...(context > 0 && { before: recent.map((one) => one.text), after: [] }),
        };
        collector.matches.push(match);
        open.push(match);
      }
      recent.push(next);
      return !collector.truncated || open.some((match) => line - match.line < context);
    },
  };
  return collector;
}
