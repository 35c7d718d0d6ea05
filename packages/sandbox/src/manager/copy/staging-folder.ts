import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRunning } from '../../processes/lock-folder.ts';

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
  const abandoned = (await readdir(tmpdir())).filter(isAbandoned);
  await Promise.allSettled(abandoned.map((name) => rm(join(tmpdir(), name), { recursive: true })));
}

function isAbandoned(name: string): boolean {
  const pid = name.startsWith(PREFIX) ? Number.parseInt(name.slice(PREFIX.length), 10) : 0;
  return pid > 0 && !isRunning(pid);
}
