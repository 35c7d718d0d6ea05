import { isUtf8 } from 'node:buffer';
import type { FileChange } from '@kerf/schema';
import { readableDiff, sectionsOf } from '../diff-text.ts';
import { splitNames } from '../git.ts';
import { fromRaw } from '../raw-names.ts';
import { checkedId, type Store } from './store.ts';

const ACTION = 'compare the snapshots';
const KINDS: Record<string, FileChange['change']> = { A: 'added', D: 'deleted' };

/** What changed between two trees, by raw name. */
export async function rawChanges(store: Store, from: string, to: string): Promise<FileChange[]> {
  const script = 'git diff-tree -r -z --no-renames --name-status "$@"';
  const fields = splitNames(await store.run(ACTION, script, [from, to].map(checkedId)));
  return fields.flatMap((path, index) =>
    index % 2 === 0 ? [] : { path, change: KINDS[fields[index - 1] ?? ''] ?? 'modified' },
  );
}

export function named(changes: FileChange[]): FileChange[] {
  return changes.map(({ path, change }) => ({ path: fromRaw(path), change }));
}

/** With `binary`, the diff is a patch that `git apply` turns into the same bytes and modes. */
export async function diffSnapshots(store: Store, from: string, to: string, binary = false): Promise<string> {
  const diff = (settings: string[]): Promise<string> =>
    store.run(ACTION, 'git "$@"', [
      ...settings.flatMap((setting) => ['-c', setting]),
      ...['diff-tree', '-r', '-p', '--no-renames', ...(binary ? ['--binary'] : [])],
      ...[from, to].map(checkedId),
    ]);
  const raw = await diff([]);
  const fitsInString = (text: string): boolean => isUtf8(Buffer.from(text, 'latin1'));
  if (!binary || fitsInString(raw)) return readableDiff(raw);
  // A string can't carry text in another encoding byte for byte, so such a file goes as a binary one.
  const packed = sectionsOf(await diff(['diff.kerf.binary=true', 'core.quotePath=true']));
  return fromRaw(
    sectionsOf(raw)
      .map((section, index) => (fitsInString(section) ? section : packed[index]))
      .join(''),
  );
}
