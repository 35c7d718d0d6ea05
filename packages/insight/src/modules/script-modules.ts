import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { foldersAbove, stemOf } from '../files/tree.ts';
import { memoize, once } from '../memoize.ts';
import { type Files, objectOf, type Resolution, type ResolveImport } from './module-system.ts';
import { type Package, readPackages, sourcesOf, tableOf } from './packages.ts';
import { matchPatterns, probe, sourceOfTarget } from './script-files.ts';
import { pathAliases } from './tsconfig.ts';

const DEPENDENCIES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const PACKAGE = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/;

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
