import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { resolvePath } from '../files/paths.ts';
import { FILE_MAX_BYTES } from '../files/read-file.ts';
import { fromRaw, toRaw } from '../repository/raw-names.ts';
import { writeBlob } from './change-store.ts';
import { copyIgnoredFiles } from './copy-ignored.ts';
import type { FileVersion } from './record.ts';
import type { Recorder, RecorderContext } from './recorder.ts';
import { checkedId, withWork } from './snapshot-store.ts';
import { compareSnapshots, copyBlobs, snapshotVisibleFiles } from './snapshots.ts';

const CHECK_OUT = 'mkdir -p -- "$2"; git read-tree "$1"; git checkout-index --all --prefix="$2/"';

/**
 * For a workspace that this process can't see, such as a container. Nobody else works there, so the task's changes
 * are the difference between two snapshots. What a call names is kept too, as it may be ignored, or git missing.
 */
export function copyRecorder(context: RecorderContext): Recorder {
  const { workspace, store, snapshots, onNoSnapshot } = context;
  /** Its time is that of the first write, by the workspace's own clock. */
  const marker = `${workspace.scratch}/began-${randomUUID()}`;
  const originals = new Map<string, Promise<FileVersion | undefined>>();
  let first: Promise<string | undefined> | undefined;

  async function capture(name: string): Promise<FileVersion | undefined> {
    const stat = await workspace.stat(fromRaw(name), { followLinks: false });
    if (stat?.type !== 'file') return undefined;
    const mode = constants.S_IFREG | stat.mode;
    if (stat.size > FILE_MAX_BYTES) return { mode, stamp: `${stat.size}:${stat.mtimeMs}` };
    return { mode, id: writeBlob(store, await workspace.readBytes(fromRaw(name))) };
  }

  return {
    async begin({ paths, command }) {
      first ??= workspace
        .writeFile(marker, '')
        .then(() => snapshotVisibleFiles(snapshots))
        .catch(onNoSnapshot);
      await first;
      for (const path of command === undefined ? paths : []) {
        const located = await resolvePath(workspace, path);
        const name = toRaw(located.path);
        if (located.inside && !originals.has(name)) originals.set(name, capture(name));
        await originals.get(name);
      }
      return async () => {};
    },
    async changes() {
      const before = await first;
      const files = before
        ? await compareSnapshots(snapshots, before, await snapshotVisibleFiles(snapshots, before))
        : [];
      await copyBlobs(snapshots, store, files);
      const compared = new Set(files.map(({ path }) => path));
      for (const [path, original] of originals) {
        if (!compared.has(path)) files.push({ path, before: await original, after: await capture(path) });
      }
      return { files };
    },
    // The user's own files are not here.
    unrecoverable: async () => [],
    async copyWithout(_, folder) {
      const before = await first;
      if (!before) return false;
      await withWork(snapshots, (work) =>
        work.run('copy the snapshot', CHECK_OUT, [checkedId(before), folder]),
      );
      await copyIgnoredFiles(context, marker, folder);
      return true;
    },
    close() {},
  };
}
