import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = `kerf-staging-${process.getuid?.()}-`;

/** Lends `work` an empty folder on the host. */
export async function withStagingFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 2 });
  }
}

/** Removes the folders of this user's processes that died while they held one. */
export async function removeAbandonedFolders(): Promise<void> {
  const abandoned = (await readdir(tmpdir())).filter(
    (name) => name.startsWith(PREFIX) && hasEnded(Number.parseInt(name.slice(PREFIX.length), 10)),
  );
  await Promise.allSettled(abandoned.map((name) => rm(join(tmpdir(), name), { recursive: true })));
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
