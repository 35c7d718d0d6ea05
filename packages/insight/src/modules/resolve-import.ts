import { posix } from 'node:path';
import { type Family, familyOf } from '../files/languages.ts';
import { foldersAbove } from '../files/tree.ts';
import { memoize, once } from '../memoize.ts';
import type { Files, ResolveImport } from './module-system.ts';
import { rustModules } from './rust-modules.ts';
import { scriptModules } from './script-modules.ts';

const SYSTEMS: Record<Family, (files: Files) => ResolveImport> = {
  script: scriptModules,
  python: pythonModules,
  go: goModules,
  rust: rustModules,
  java: javaModules,
};

export function importResolver(files: Files): ResolveImport {
  const systemOf = memoize((family: Family) => SYSTEMS[family](files));
  return (from, specifier, names) => {
    if (specifier === '' || specifier === '*') return Promise.resolve(specifier === '' ? [from] : 'unknown');
    return systemOf(familyOf(from) ?? 'script')(from, specifier, names);
  };
}

/** Whether a Go or Java file in the package `found` is one that an import from the package `own` means. */
export function isInPackage(
  from: string,
  specifier: string,
  own: string | undefined,
  found: string | undefined,
): boolean {
  if (found === undefined || specifier === '') return true;
  if (specifier === '.') return found === own;
  return familyOf(from) === 'java' ? found === specifier : !found.endsWith('_test');
}

/** The specifier `.` is the file's own package. */
function goModules({ tree, textOf }: Files): ResolveImport {
  const modules = once(async () => {
    const manifests = tree.withStem('go').filter((path) => posix.basename(path) === 'go.mod');
    const read = async (path: string): Promise<{ folder: string; name: string }> => ({
      folder: posix.dirname(path),
      name: /^\s*module\s+"?([^\s"]+)/m.exec((await textOf(path)) ?? '')?.[1] ?? '',
    });
    return (await Promise.all(manifests.map(read))).sort((a, b) => b.name.length - a.name.length);
  });
  const filesIn = (folder: string): string[] => tree.filesIn(folder).filter((path) => path.endsWith('.go'));

  return async (from, specifier) => {
    if (specifier === '.') return filesIn(posix.dirname(from));
    const known = await modules();
    const module = known.find(({ name }) => specifier === name || specifier.startsWith(`${name}/`));
    if (module) return filesIn(posix.join(module.folder, `.${specifier.slice(module.name.length)}`));
    return known.length === 0 && filesIn(posix.basename(specifier)).length > 0 ? 'unknown' : 'foreign';
  };
}

/** A public class is in the file of its name. These are candidates: each file says which package it is in. */
function javaModules({ tree }: Files): ResolveImport {
  return async (from, specifier, names) => {
    const beside = specifier === '.' ? tree.filesIn(posix.dirname(from)) : [];
    return [...new Set([...beside, ...names.flatMap(tree.withStem)])].filter((path) =>
      path.endsWith('.java'),
    );
  };
}

/** A folder with no `__init__.py` is a module too, and gives no file. */
function pythonModules({ tree }: Files): ResolveImport {
  const folders = once(
    () => new Set(tree.files.filter((path) => /\.pyi?$/.test(path)).flatMap(foldersAbove)),
  );
  const isPackage = (folder: string): boolean => tree.has(posix.join(folder, '__init__.py'));
  const sharedRoots = once(() => {
    const tops = [...folders()].filter((folder) => isPackage(folder) && !isPackage(posix.dirname(folder)));
    return [
      ...new Set([
        ...[...folders()].filter((folder) => /(^|\/)src$/.test(folder)),
        ...tops.map((top) => posix.dirname(top)),
      ]),
    ];
  });
  const fileAt = (path: string): string | undefined =>
    [posix.join(path, '__init__.py'), `${path}.py`, posix.join(path, '__init__.pyi'), `${path}.pyi`].find(
      tree.has,
    );

  return async (from, specifier) => {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const parts = specifier.slice(dots).split('.');
    const near = foldersAbove(from).filter((folder) => folder === '.' || !isPackage(folder));
    const roots = dots > 0 ? [posix.join(from, '../'.repeat(dots), '.')] : [...near, ...sharedRoots()];
    const paths = roots.map((root) => posix.join(root, ...parts).replace(/\/$/, ''));
    const found = paths.map(fileAt).find(Boolean);
    if (found) return [found];
    if (paths.some((path) => folders().has(path))) return [];
    // `sys.path` can be changed to reach a file anywhere.
    const elsewhere = tree
      .withStem(parts.at(-1) ?? '')
      .some(
        (path) =>
          path.endsWith(`/${parts.join('/')}.py`) && !isPackage(foldersAbove(path)[parts.length - 1] ?? '.'),
      );
    return dots > 0 || elsewhere ? 'unknown' : 'foreign';
  };
}
