import type { FileChange } from '@kerf/schema';
import { locate } from '../../files/paths.ts';
import { FILE_MAX_BYTES, readMany } from '../../files/read-file.ts';
import { decodeText } from '../../files/text.ts';
import { unifiedDiff } from '../../files/unified-diff.ts';
import type { Workspace } from '../../workspace.ts';
import { exactPatch } from './exact-patch.ts';

type Content = Uint8Array | undefined;

/** What stands in for snapshots without git: the first content of each file that a tool says it will write. */
export interface WrittenFiles {
  remember(paths: readonly string[]): Promise<void>;
  /** With `binary`, the diff is a patch that `git apply` turns into the same bytes. */
  compare(binary?: boolean): Promise<{ files: FileChange[]; diff: string }>;
}

export function trackWrittenFiles(workspace: Workspace): WrittenFiles {
  const originals = new Map<string, Promise<Content>>();
  const read = (paths: string[]): Promise<Content[]> =>
    readMany(workspace, paths, { maxBytes: FILE_MAX_BYTES });
  return {
    async remember(paths) {
      const located = await Promise.all(paths.map((path) => locate(workspace, path)));
      const inside = located.filter((one) => one.inside).map(({ path }) => path);
      const added = inside.filter((path) => !originals.has(path));
      const contents = read(added);
      for (const [index, path] of added.entries())
        originals.set(
          path,
          contents.then((all) => all[index]),
        );
      await Promise.all(inside.map((path) => originals.get(path)));
    },
    async compare(binary) {
      const paths = [...originals.keys()].sort();
      const current = await read(paths);
      const files: FileChange[] = [];
      let diff = '';
      for (const [index, path] of paths.entries()) {
        const [before, after] = [await originals.get(path), current[index]];
        if (before && after ? Buffer.compare(before, after) === 0 : before === after) continue;
        files.push({ path, change: before ? (after ? 'modified' : 'deleted') : 'added' });
        diff += (binary ? exactPatch : diffOf)(path, before, after);
      }
      return { files, diff };
    },
  };
}

function diffOf(path: string, before: Content, after: Content): string {
  const [old, current] = [before && decodeText(before), after && decodeText(after)];
  const isBinary = (before && !old) || (after && !current);
  if (!isBinary) return unifiedDiff(path, old?.text, current?.text);
  return `diff --git a/${path} b/${path}\nBinary files a/${path} and b/${path} differ\n`;
}
