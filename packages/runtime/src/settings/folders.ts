import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';

export type Environment = Readonly<Record<string, string | undefined>>;

/** An absolute path, with `~` for the home folder. */
export function resolvePath(text: string, base: string): string {
  return text === '~' || text.startsWith('~/') ? join(homedir(), text.slice(1)) : resolve(base, text);
}

/** Where the platform keeps a user's settings, data and caches. */
export function userFolders(env: Environment): { config: string; data: string; cache: string } {
  const home = env.HOME || homedir();
  if (process.platform === 'darwin') {
    return {
      config: join(home, 'Library/Preferences/kerf'),
      data: join(home, 'Library/Application Support/kerf'),
      cache: join(home, 'Library/Caches/kerf'),
    };
  }
  return {
    config: join(env.XDG_CONFIG_HOME || join(home, '.config'), 'kerf'),
    data: join(env.XDG_DATA_HOME || join(home, '.local/share'), 'kerf'),
    cache: join(env.XDG_CACHE_HOME || join(home, '.cache'), 'kerf'),
  };
}

/** The absolute path of a folder, with links followed. Trust and sessions are recorded under it. */
export function realFolder(path: string): string {
  const absolute = resolvePath(path, process.cwd());
  try {
    if (statSync(absolute).isDirectory()) return realpathSync.native(absolute);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const cause = isMissing ? 'does not exist' : `can't be opened (${messageOf(error)})`;
    throw new ConfigError(`The folder ${absolute} ${cause}. Name another with --dir.`);
  }
  throw new ConfigError(`${absolute} is not a folder. Name one with --dir.`);
}

/** Why working in this folder needs approval, as the end of a sentence. Only the home folder and those above it do. */
export function wideFolderConcern(directory: string): string | undefined {
  const home = existsSync(homedir()) ? realpathSync.native(homedir()) : homedir();
  if (directory !== '/' && !`${home}/`.startsWith(`${directory}/`)) return undefined;
  return `lets the model read and change ${directory === '/' ? 'any file on this machine' : 'all of your home folder'}`;
}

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
