import { FILE_MAX_BYTES } from '../files/read-file.ts';
import { lineChanges, splitLines } from '../files/unified-diff.ts';
import { type ChangeStore, readBlob, writeBlob } from './change-store.ts';
import {
  byPath,
  type FileRecord,
  type FileVersion,
  isLink,
  modeWithout,
  sameContent,
  sameVersion,
} from './record.ts';

/**
 * Joins the changes made to each path, given in the order that they happened. Where someone else changed the file
 * between two of them, `before` becomes their version less the earlier change, so an undo keeps their work. If the
 * two can't be told apart, the entries stay separate.
 */
export function combineRecords(store: ChangeStore, records: readonly FileRecord[]): FileRecord[] {
  const combined = [...Map.groupBy(records, ({ path }) => path).values()].flatMap((changes) => {
    const joined: FileRecord[] = [];
    for (const change of changes) {
      const earlier = joined.at(-1);
      const start = earlier && withoutChange(store, change.before, earlier);
      if (!earlier || !start) joined.push(change);
      else joined[joined.length - 1] = { ...earlier, ...change, before: start.version };
    }
    return joined;
  });
  return combined.filter(({ before, after }) => !sameVersion(before, after)).sort(byPath);
}

/** What `current` would be had `change` not been made. `undefined` when that can't be known. */
function withoutChange(
  store: ChangeStore,
  current: FileVersion | undefined,
  change: FileRecord,
): { version: FileVersion | undefined } | undefined {
  const { before, after } = change;
  if (sameVersion(current, after)) return { version: before };
  // Without the change that made the file, there would be no file for a new mode to be on.
  if (!before && sameContent(current, after)) return { version: undefined };
  if (!current || !before || !after) return undefined;
  const mode = modeWithout(change, current);
  if (sameContent(current, after)) return { version: { ...before, mode } };
  if (!current.id || !before.id || !after.id || [current, before, after].some(isLink)) return undefined;
  const merged = merge(readBlob(store, after.id), readBlob(store, before.id), readBlob(store, current.id));
  return merged && { version: { ...before, mode, id: writeBlob(store, merged) } };
}

/** A three-way merge by lines. It gives nothing when the two sides change the same or neighbouring lines. */
function merge(base: Buffer, ...sides: [Buffer, Buffer]): Buffer | undefined {
  if ([base, ...sides].some((bytes) => bytes.length > FILE_MAX_BYTES || bytes.includes(0))) return undefined;
  const baseLines = splitLines(base.toString('latin1'));
  const edits = sides.flatMap((side) => {
    const lines = splitLines(side.toString('latin1'));
    return lineChanges(baseLines, lines).map((change) => ({
      ...change,
      text: lines.slice(change.newStart, change.newEnd).join(''),
    }));
  });
  let [text, done] = ['', -1];
  for (const edit of edits.sort((a, b) => a.oldStart - b.oldStart)) {
    if (edit.oldStart <= done) return undefined;
    text += baseLines.slice(Math.max(done, 0), edit.oldStart).join('') + edit.text;
    done = edit.oldEnd;
  }
  return Buffer.from(text + baseLines.slice(Math.max(done, 0)).join(''), 'latin1');
}
