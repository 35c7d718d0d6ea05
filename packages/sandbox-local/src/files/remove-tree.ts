import { chmod, lstat, readdir, rm } from 'node:fs/promises';
import { codeOf, fileError } from './file-error.ts';

/** Removes a folder, also when it holds read-only folders, as Go's module cache does. */
export async function removeTree(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 2 });
  try {
    await remove().catch(async (error: unknown) => {
      if (codeOf(error) !== 'EACCES') throw error;
      await unlockFolders(path);
      await remove();
    });
  } catch (error) {
    throw fileError('remove', path, error);
  }
}

async function unlockFolders(path: string): Promise<void> {
  const stat = await lstat(path).catch(() => undefined);
  if (!stat?.isDirectory()) return;
  await chmod(path, 0o700);
  for (const name of await readdir(path)) await unlockFolders(`${path}/${name}`);
}
