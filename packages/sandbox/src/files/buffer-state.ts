import { git } from '../repository/git.ts';
import type { ResolvedPath, Workspace } from '../workspace.ts';
import { decodeText } from './text.ts';
import { lineChanges, splitLines } from './unified-diff.ts';

/**
 * How an editor's buffer stands to its file. It is `stale` when it has only not been reloaded, and `conflicting` when
 * it has text of its own but lacks a change that the disk has.
 */
export type BufferState = 'saved' | 'stale' | 'unsaved' | 'conflicting';

/**
 * What each file has held since its buffer last matched it, by absolute path. The protocol does not say whether a
 * buffer has been modified, so this has to. All sessions share it, as they share the editor's buffers.
 */
const earlierTexts = new Map<string, (() => Promise<string | undefined>)[]>();

/** Editors differ on byte order marks, line ends and the last newline, so none of them counts as a change. */
export const comparable = (text: string): string =>
  text
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n')
    .trimEnd();

/** Notes that the buffer and the disk both hold this text. */
export function noteSaved(absolute: string, text: string): void {
  earlierTexts.set(absolute, [async () => text]);
}

/** Notes what the disk held before a command changed it. */
export function noteReplaced(absolute: string, bytes: () => Promise<Uint8Array>): void {
  const texts = earlierTexts.get(absolute) ?? [];
  earlierTexts.set(absolute, texts);
  texts.push(() =>
    bytes().then(
      (held) => decodeText(held)?.text,
      () => undefined,
    ),
  );
}

/** `disk` is absent for a file that has been removed. One that git lacks counts as unchanged if it is older than `since`. */
export async function bufferState(
  workspace: Workspace,
  file: ResolvedPath,
  texts: { buffer: string; disk?: string },
  since: number,
): Promise<BufferState> {
  const [buffer, disk] = [comparable(texts.buffer), comparable(texts.disk ?? '')];
  if (buffer === disk) {
    noteSaved(file.absolute, disk);
    return 'saved';
  }
  const earlier: string[] = [];
  for (const load of earlierTexts.get(file.absolute) ?? []) {
    const text = await load();
    if (text !== undefined) earlier.push(comparable(text));
  }
  if (earlier.length === 0) {
    const isRemoved = texts.disk === undefined;
    // `git rm` and `git mv` take a file out of the index too.
    const name = `${isRemoved ? 'HEAD' : ''}:./${file.path}`;
    const stored = await git(workspace, ['cat-file', 'blob', name]).catch(() => undefined);
    const committed = stored?.exitCode === 0 ? comparable(stored.stdout) : '';
    const isOld = !isRemoved && ((await workspace.stat(file.absolute))?.mtimeMs ?? 0) < since;
    // The user may have gone back to git's text, or the editor may never have left it.
    if (isOld && buffer === committed) return 'conflicting';
    // An edit of uncommitted work undoes some of it, but stays nearer to it than to git's text.
    const isFromDisk =
      isOld && (stored?.exitCode !== 0 || distance(disk, buffer, words) < distance(committed, buffer, words));
    earlier.push(isFromDisk ? disk : committed);
  }
  if (earlier.includes(buffer)) return 'stale';
  if (!earlier.every((text) => hasChanges(text, disk, buffer))) return 'conflicting';
  // The buffer has grown from the disk's text, so from now on it is compared with that.
  noteSaved(file.absolute, disk);
  return 'unsaved';
}

const lines = (text: string): string[] => splitLines(text && `${text}\n`);
const words = (text: string): string[] => text.match(/[\p{L}\p{N}_]+|./gsu) ?? [];

/**
 * Whether the buffer has all that changed between `earlier` and the disk: going by way of the disk's text then makes
 * the diff no longer. Words tell when the user has saved in mid-line, and typed on.
 */
function hasChanges(earlier: string, disk: string, buffer: string): boolean {
  return [lines, words].some(
    (split) =>
      distance(earlier, disk, split) + distance(disk, buffer, split) <= distance(earlier, buffer, split),
  );
}

/** The number of pieces to remove and to add. */
function distance(from: string, to: string, split: (text: string) => string[]): number {
  return lineChanges(split(from), split(to)).reduce(
    (sum, { oldStart, oldEnd, newStart, newEnd }) => sum + oldEnd - oldStart + newEnd - newStart,
    0,
  );
}
