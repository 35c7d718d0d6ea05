import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { foldersAbove, stemOf } from '../files/tree.ts';
import { memoize, once } from '../memoize.ts';
import {
  type Files,
  objectOf,
  type Resolution,
  type ResolveImport,
  readJson,
  stringsIn,
} from './module-system.ts';
import { type Package, readPackages, sourcesOf, tableOf } from './packages.ts';
import { matchPatterns, probe, sourceOfTarget } from './script-files.ts';

const DEPENDENCIES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const PACKAGE = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/;
const CONFIG = /(^|\/)[jt]sconfig[\w.-]*\.json$/;

/** Resolves as Node and TypeScript do, but from the list of files, so that it works in any workspace. */
export function scriptModules(files: Files): ResolveImport {
  const { tree } = files;
  const aliasesIn = pathAliases(files);
  const packages = once(async () => {
    const all = await readPackages(files);
    return {
      byFolder: new Map(all.map((found) => [found.folder, found])),
      byName: Map.groupBy(all, ({ manifest }) => manifest.name),
    };
  });
  const above = memoize(async (path: string): Promise<Package[]> => {
    const { byFolder } = await packages();
    return foldersAbove(path).flatMap((folder) => byFolder.get(folder) ?? []);
  });

  const atPath = memoize(async (path: string): Promise<Resolution> => {
    const found = probe(tree, path);
    if (found) return [found];
    // The import names a package's folder, or one of its build outputs.
    const [nearest] = await above(`${path}/.`);
    if (!nearest) return 'unknown';
    const inner = posix.relative(`/${nearest.folder}`, `/${path}`);
    const sources = inner
      ? [sourceOfTarget(tree, nearest.folder, inner) ?? []].flat()
      : sourcesOf(tree, nearest, '.');
    return sources.length > 0 ? sources : 'unknown';
  });

  async function bare(from: string, specifier: string): Promise<Resolution> {
    let isAliased = false;
    for (const { baseUrl, paths } of await aliasesIn(posix.dirname(from))) {
      const targets = matchPatterns(paths, specifier) ?? [];
      isAliased ||= targets.length > 0 && !('*' in paths);
      for (const target of baseUrl === undefined ? targets : [...targets, posix.join(baseUrl, specifier)]) {
        const found = probe(tree, target.replace(/\/$/, ''));
        if (found) return [found];
      }
    }
    if (isBuiltin(specifier) || /^(https?|npm|jsr|bun|cloudflare):/.test(specifier)) return 'foreign';
    const owners = await above(from);
    const [, name, subpath = ''] = PACKAGE.exec(specifier) ?? [];
    if (!name) {
      const targets = matchPatterns(tableOf(owners[0]?.manifest.imports), specifier) ?? [];
      return orUnknown(
        targets.flatMap((target) => sourceOfTarget(tree, owners[0]?.folder ?? '.', target) ?? []),
      );
    }
    const named = (await packages()).byName.get(name) ?? [];
    const own = named.find((found) => owners.includes(found));
    if (named.length > 0)
      return orUnknown((own ? [own] : named).flatMap((found) => sourcesOf(tree, found, `.${subpath}`)));
    if (owners.some(({ manifest }) => DEPENDENCIES.some((key) => name in objectOf(manifest[key]))))
      return 'foreign';
    // A bundler's alias looks like a package that nothing depends on.
    const isLikeFile = specifier.includes('/') && tree.withStem(stemOf(specifier)).length > 0;
    const isLikeFolder = specifier.includes('/') && indexFolders().has(stemOf(specifier));
    return isAliased || isLikeFile || isLikeFolder ? 'unknown' : 'foreign';
  }
  const indexFolders = once(() => new Set(tree.withStem('index').map((path) => stemOf(posix.dirname(path)))));

  const resolveIn = memoize((folder: string) =>
    memoize((written: string): Promise<Resolution> => {
      const specifier = written.replace(/\?.*/, '');
      if (!/^\.\.?(\/|$)/.test(specifier)) return bare(`${folder}/.`, specifier);
      const path = posix.join(folder, specifier, /(^|\/)\.{0,2}$/.test(specifier) ? 'index' : '.');
      return path.startsWith('../') ? Promise.resolve('foreign') : atPath(path);
    }),
  );
  return (from, specifier) => resolveIn(posix.dirname(from))(specifier);
}

function orUnknown(files: string[]): Resolution {
  return files.length > 0 ? [...new Set(files)] : 'unknown';
}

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
