import type { Workspace } from '@kerf/sandbox';
import { changeFiles, readWholeFile, resolveAllowedPath } from '@kerf/sandbox/files';

/** A path with no file is left out: a Java class that is renamed takes its file along. */
export type Contents = ReadonlyMap<string, Buffer>;

export async function readFiles(workspace: Workspace, paths: readonly string[]): Promise<Contents> {
  const contents = new Map<string, Buffer>();
  for (const path of paths) {
    const file = await resolveAllowedPath(workspace, path, 'read');
    if (file.stat) contents.set(path, await readWholeFile(workspace, file));
  }
  return contents;
}

/** Puts back each file that is still as the change left it, and gives the paths of the others. It needs no git. */
export async function rollBack(workspace: Workspace, before: Contents, after: Contents): Promise<string[]> {
  const kept: string[] = [];
  const plans = [];
  for (const [path, bytes] of before) {
    const file = await resolveAllowedPath(workspace, path, 'edit');
    const plan = (current: Buffer | undefined): { bytes: Buffer } => {
      if (!current || after.get(path)?.equals(current)) return { bytes };
      kept.push(path);
      return { bytes: current };
    };
    if (file.stat || !after.has(path)) plans.push({ file, plan });
    else kept.push(path);
  }
  await changeFiles(workspace, plans);
  const created = [...after.keys()].filter((path) => !before.has(path));
  for (const [path, current] of await readFiles(workspace, created)) {
    if (after.get(path)?.equals(current)) await workspace.remove(path);
    else kept.push(path);
  }
  return kept;
}
