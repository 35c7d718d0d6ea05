import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Keeps a data folder that lies inside the project out of its searches, diffs and commits. */
export function ignoreDataFolder(dataDirectory: string, project: string): void {
  try {
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    if (!realpathSync.native(dataDirectory).startsWith(project + sep)) return;
    writeFileSync(join(dataDirectory, '.gitignore'), '*\n', { flag: 'wx' });
  } catch {
    // It has an ignore file already, or the store will say why the folder can't be written.
  }
}
