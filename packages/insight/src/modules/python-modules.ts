import { posix } from 'node:path';
import { foldersAbove } from '../files/tree.ts';
import { once } from '../memoize.ts';
import type { Files, ResolveImport } from './module-system.ts';

/** A folder with no `__init__.py` is a module too, and gives no file. */
export function pythonModules({ tree }: Files): ResolveImport {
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
