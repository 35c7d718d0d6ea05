import { posix } from 'node:path';
import { foldersAbove } from '../files/tree.ts';
import { once } from '../memoize.ts';
import type { Files, ResolveImport } from './module-system.ts';

const ROOT = /(^|\/)(lib|main|build)\.rs$|(^|\/)(bin|tests|examples|benches)\/[^/]+\.rs$/;

/** A specifier is a path such as `crate::a::b`, `super`, `self::a` or another crate's name. It gives the deepest file on it. */
export function rustModules({ tree, textOf }: Files): ResolveImport {
  const crates = once(async () => {
    const libraries = new Map<string, string>();
    for (const path of tree.withStem('Cargo').filter((name) => name.endsWith('.toml'))) {
      const text = (await textOf(path)) ?? '';
      const name = tomlValue(text, 'lib', 'name') ?? tomlValue(text, 'package', 'name');
      const root = posix.join(path, '..', tomlValue(text, 'lib', 'path') ?? 'src/lib.rs');
      if (name && tree.has(root)) libraries.set(name.replaceAll('-', '_'), root);
    }
    return libraries;
  });
  const isRoot = (path: string): boolean =>
    ROOT.test(path) &&
    (!/\/src\/(?!bin\/)/.test(`/${path}`) || /(^|\/)src\/(lib|main)\.rs$/.test(path)) &&
    !path.endsWith('/mod.rs');
  const folderOf = (path: string): string =>
    isRoot(path) || path.endsWith('/mod.rs') ? posix.dirname(path) : path.slice(0, -3);
  const childOf = (path: string, name: string): string | undefined =>
    [`${name}.rs`, `${name}/mod.rs`].map((file) => posix.join(folderOf(path), file)).find(tree.has);

  /** Several roots may share one module, as tests do. */
  async function parentsOf(path: string): Promise<string[]> {
    const module = path.replace(/(\/mod)?\.rs$/, '');
    const folder = posix.dirname(module);
    const plain = [`${folder}.rs`, `${folder}/mod.rs`].find(tree.has);
    if (plain) return [plain];
    const declares = new RegExp(`\\bmod\\s+(r#)?${posix.basename(module).replace(/\W/g, '.')}\\s*;`);
    const parents: string[] = [];
    for (const root of tree.filesIn(folder).filter(isRoot))
      if (declares.test((await textOf(root)) ?? '')) parents.push(root);
    return parents;
  }
  async function rootsOf(path: string): Promise<string[]> {
    if (isRoot(path) || [...(await crates()).values()].includes(path)) return [path];
    const roots = (await Promise.all((await parentsOf(path)).map(rootsOf))).flat();
    return roots.length > 0
      ? roots
      : foldersAbove(path)
          .map((folder) => `${folder}/lib.rs`)
          .filter(tree.has)
          .slice(0, 1);
  }

  return async (from, specifier) => {
    const [head = '', ...rest] = specifier.split('::');
    let files = head === 'self' ? [from] : head === 'crate' ? await rootsOf(from) : [];
    if (head === 'super') files = await parentsOf(from);
    else if (head !== 'self' && head !== 'crate') {
      const library = (await crates()).get(head);
      // In the 2015 edition, a path starts at the crate's root.
      files = library ? [library] : (await rootsOf(from)).flatMap((root) => childOf(root, head) ?? []);
      if (files.length === 0) return 'foreign';
    }
    for (const name of rest) {
      const next =
        name === 'super'
          ? (await Promise.all(files.map(parentsOf))).flat()
          : files.flatMap((path) => childOf(path, name) ?? []);
      if (next.length === 0) return head === 'self' && files[0] === from ? 'unknown' : files;
      files = next;
    }
    return files.length > 0 ? files : 'unknown';
  };
}

function tomlValue(text: string, table: string, key: string): string | undefined {
  const section = text.split(/^\s*(?=\[)/m).find((part) => part.startsWith(`[${table}]`));
  return new RegExp(`^\\s*${key}\\s*=\\s*["']([^"']+)`, 'm').exec(section ?? '')?.[1];
}
