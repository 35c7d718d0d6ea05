import { posix } from 'node:path';
import { once } from '../memoize.ts';
import type { Files, ResolveImport } from './module-system.ts';

/** The specifier `.` is the file's own package. */
export function goModules({ tree, textOf }: Files): ResolveImport {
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
