import type { Screen } from './screen.ts';

/** Prints blocks of lines, with an empty line between them. */
export interface Scrollback {
  /** One-line blocks of the same `group` stand close together, as do the parts of a block that is `joined`. */
  add(lines: readonly string[], options?: { group?: string; joined?: boolean }): void;
}

export function createScrollback(screen: Screen): Scrollback {
  let lastGroup: string | undefined;
  return {
    add(lines, { group, joined } = {}) {
      if (lines.length === 0) return;
      const isClose = joined || (group !== undefined && group === lastGroup);
      screen.print(isClose ? lines : ['', ...lines]);
      lastGroup = lines.length === 1 ? group : undefined;
    },
  };
}
