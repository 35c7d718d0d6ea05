import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type FolderLock, lockFolder } from '@kerf/sandbox/processes';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';

/** Makes the folder for a batch's results, and keeps a second batch out of it. */
export function claimResultsFolder(folder: string): Disposable {
  let lock: FolderLock;
  try {
    mkdirSync(folder, { recursive: true });
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    // A results.jsonl alone may be another program's, and would be rewritten.
    if (names.length > 0 && !['results.jsonl', 'patches'].every((name) => names.includes(name)))
      throw new Error('it holds other files');
    // So that no task's copy of the project holds the patches of the others.
    if (!existsSync(join(folder, '.gitignore'))) writeFileSync(join(folder, '.gitignore'), '*\n');
    lock = lockFolder(folder, '.lock-');
  } catch (error) {
    throw new ConfigError(
      `Results can't be kept in ${folder}: ${messageOf(error)}. Name another folder with --out.`,
    );
  }
  if (lock.acquired) return { [Symbol.dispose]: lock.release };
  throw new ConfigError(
    `Process ${lock.pid} is running a batch in ${folder}. Wait for it; if it is no kerf, delete ${basename(lock.path)} there.`,
  );
}
