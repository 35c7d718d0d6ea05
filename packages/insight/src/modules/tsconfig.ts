import { posix } from 'node:path';
import { foldersAbove } from '../files/tree.ts';
import { memoize } from '../memoize.ts';
import { type Files, objectOf, readJson, stringsIn } from './module-system.ts';

const CONFIG = /(^|\/)[jt]sconfig[\w.-]*\.json$/;

interface Settings {
  baseUrl?: string;
  paths?: Record<string, string[]>;
  /** Where `paths` was written. */
  folder?: string;
}

export interface PathAliases {
  baseUrl?: string;
  /** With targets from the project's root. */
  paths: Record<string, string[]>;
}

/** For a folder, the aliases of the configurations in it and above it, the nearest first. */
export function pathAliases(files: Files): (folder: string) => Promise<PathAliases[]> {
  const own = memoize(async (folder: string): Promise<PathAliases[]> => {
    const configs = files.tree.filesIn(folder).filter((path) => CONFIG.test(path));
    const settings = await Promise.all(
      configs.sort((a, b) => a.length - b.length).map((path) => read(files, path, [])),
    );
    return settings.filter(({ baseUrl, paths }) => baseUrl ?? paths).map(fromRoot);
  });
  return memoize(async (folder) => (await Promise.all(foldersAbove(`${folder}/.`).map(own))).flat());
}

function fromRoot({ baseUrl, paths = {}, folder = '.' }: Settings): PathAliases {
  const rooted = (target: string): string => posix.join(baseUrl ?? folder, target);
  const entries = Object.entries(paths).map(([name, targets]) => [name, targets.map(rooted)]);
  return { baseUrl, paths: Object.fromEntries(entries) };
}

async function read(files: Files, path: string, extending: string[]): Promise<Settings> {
  if (extending.includes(path)) return {};
  const config = await readJson(files, path);
  const folder = posix.dirname(path);
  const settings: Settings = {};
  for (const base of stringsIn(config.extends)) {
    const found = [base, `${base}.json`].map((name) => posix.join(folder, name)).find(files.tree.has);
    if (found) Object.assign(settings, await read(files, found, [...extending, path]));
  }
  const { baseUrl, paths } = objectOf(config.compilerOptions);
  if (typeof baseUrl === 'string') settings.baseUrl = posix.join(folder, baseUrl);
  if (!paths) return settings;
  const entries = Object.entries(objectOf(paths)).map(([name, targets]) => [name, stringsIn(targets)]);
  return { ...settings, folder, paths: Object.fromEntries(entries) };
}
