import { diffWordsWithSpace } from 'diff';
import type { DiffLine } from './file-diff.ts';

const LINE_MAX_CHARS = 400;
const MAX_EDIT_LENGTH = 16;

/** From one UTF-16 offset up to another. */
export type Span = readonly [from: number, to: number];

/** Where each line differs from the one that it replaces, or is replaced by. A line with no close partner has no entry. */
export function changedWords(lines: readonly DiffLine[]): Map<DiffLine, Span[]> {
  const spans = new Map<DiffLine, Span[]>();
  const kinds = lines.map(({ kind }) => kind[0]).join('');
  for (const { index, 0: run } of kinds.matchAll(/r+a*/g)) {
    const block = lines.slice(index, index + run.length);
    const added = block.filter(({ kind }) => kind === 'added');
    for (const before of block.filter(({ kind }) => kind === 'removed')) {
      // A line or two may have been put in ahead of its partner.
      for (const [skipped, after] of added.slice(0, 3).entries()) {
        const found = compare(before.text, after.text);
        if (!found) continue;
        spans.set(before, found.removed).set(after, found.added);
        added.splice(0, skipped + 1);
        break;
      }
    }
  }
  return spans;
}

function compare(before: string, after: string): { removed: Span[]; added: Span[] } | undefined {
  const longest = Math.max(before.length, after.length);
  if (longest > LINE_MAX_CHARS) return undefined;
  const pieces = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  const found = { removed: [] as Span[], added: [] as Span[] };
  let [old, now, shared] = [0, 0, 0];
  for (const { value, added, removed } of pieces ?? []) {
    if (removed) found.removed.push([old, old + value.length]);
    else if (added) found.added.push([now, now + value.length]);
    else shared += value.length;
    if (!added) old += value.length;
    if (!removed) now += value.length;
  }
  return shared > longest / 2 ? found : undefined;
}
