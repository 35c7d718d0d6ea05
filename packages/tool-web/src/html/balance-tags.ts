import type { Attributes, TagHandler } from './read-tags.ts';
import { BLOCKS, CELLS, HEADINGS, LISTS, names, UNSEEN, VOID } from './tags.ts';

/** As in browsers, deeper tags are passed over and their text is kept. */
const MAX_DEPTH = 200;

const PARAGRAPH = { ends: names('p'), within: names('td th table button li dd blockquote') };
const CELL = { ends: CELLS, within: names('table') };
const TERM = { ends: names('dt dd'), within: names('dl table') };
const SECTION = { ends: names('tr td th thead tbody caption'), within: names('table') };
const HEADING = { ends: HEADINGS, within: BLOCKS };

/** Which open element a tag ends, where authors may leave out the end tag. */
const IMPLIED = new Map<string, typeof CELL>([
  ['a', { ends: names('a'), within: CELLS }],
  ['li', { ends: names('li'), within: new Set([...LISTS, 'table']) }],
  ['dt', TERM],
  ['dd', TERM],
  ['td', CELL],
  ['th', CELL],
  ['tr', { ends: names('tr td th caption'), within: names('table') }],
  ['tbody', SECTION],
  ['tfoot', SECTION],
  ...[...HEADINGS].map((name) => [name, HEADING] as const),
]);

export interface ElementHandler {
  enter(name: string, attributes: Attributes): void;
  leave(): void;
  text(text: string): void;
}

/** Turns tags as people write them into elements that nest. `end` leaves those that are still open. */
export function balanceTags(handler: ElementHandler): TagHandler & { end(): void } {
  const open: string[] = [];
  const counts = new Map<string, number>();
  const leaveTo = (depth: number): void => {
    for (const name of open.splice(depth)) {
      counts.set(name, (counts.get(name) ?? 1) - 1);
      handler.leave();
    }
  };
  const endImplied = ({ ends, within }: typeof CELL): void => {
    for (let depth = open.length - 1; depth >= 0; depth--) {
      const name = open[depth] ?? '';
      if (ends.has(name)) leaveTo(depth);
      else if (within.has(name)) return;
    }
  };

  return {
    open(name, attributes, selfClosing) {
      const implied = IMPLIED.get(name);
      if (implied) endImplied(implied);
      if (BLOCKS.has(name) && counts.get('p')) endImplied(PARAGRAPH);
      if (open.length >= MAX_DEPTH && !(UNSEEN.has(name) && open.length < 2 * MAX_DEPTH)) {
        if (BLOCKS.has(name) || name === 'br') handler.text('\n');
        return;
      }
      handler.enter(name, attributes);
      if (selfClosing || VOID.has(name)) return handler.leave();
      open.push(name);
      counts.set(name, (counts.get(name) ?? 0) + 1);
    },
    close(name) {
      if (HEADINGS.has(name) && !counts.get(name)) return endImplied(HEADING);
      if (!counts.get(name)) return;
      const depth = open.lastIndexOf(name);
      // A stray end tag does not close anything outside a table, nor an inline one anything outside a block.
      const walls =
        BLOCKS.has(name) || UNSEEN.has(name) || /^t(head|body|foot)$/.test(name) ? CELL.within : BLOCKS;
      if (name === 'a' || !open.some((inner, index) => index > depth && walls.has(inner))) leaveTo(depth);
    },
    text: (text) => handler.text(text),
    end: () => leaveTo(0),
  };
}
