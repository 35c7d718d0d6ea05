import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts', '.json', '.vue'];
const OUTPUT = /^(?:dist|lib|build|out|esm|cjs|types)\/(?:(?:esm?|cjs|mjs|types|src)\/)?/;

/** The file that a path means: itself, its TypeScript source, or with an extension or `/index` added. */
export function probe(tree: Tree, path: string): string | undefined {
  const [, stem, format] = /^(.*)\.([cm]?)jsx?$/s.exec(path) ?? [];
  const written = stem
    ? [`${stem}.${format}ts`, `${stem}.tsx`, path, `${stem}.jsx`, `${stem}.d.${format}ts`]
    : [path];
  const found = written.find(tree.has);
  if (found) return found;
  for (const base of [path, posix.join(path, 'index')]) {
    for (const extension of EXTENSIONS) if (tree.has(base + extension)) return base + extension;
  }
  return undefined;
}

/** The source of what a package's manifest names, which is often a built file. */
export function sourceOfTarget(tree: Tree, folder: string, target: string): string | undefined {
  const path = posix.normalize(target);
  const bare = path.replace(OUTPUT, '').replace(/(\.d)?\.[cm]?[jt]sx?$/, '');
  const exact = posix.join(folder, path);
  if (!OUTPUT.test(path)) return probe(tree, exact) ?? probe(tree, posix.join(folder, 'src', bare));
  return (
    probe(tree, posix.join(folder, 'src', bare)) ??
    probe(tree, exact) ??
    probe(tree, posix.join(folder, bare))
  );
}

/** What a table of patterns with one `*`, as in `paths` and `exports`, gives for a name. The longest prefix wins. */
export function matchPatterns(table: Record<string, string[]>, name: string): string[] | undefined {
  if (Object.hasOwn(table, name)) return table[name];
  let best: { length: number; targets: string[] } | undefined;
  for (const [pattern, targets] of Object.entries(table)) {
    const [prefix = '', suffix] = pattern.split('*');
    if (suffix === undefined || !name.startsWith(prefix) || !name.slice(prefix.length).endsWith(suffix))
      continue;
    if (best && best.length >= prefix.length) continue;
    const part = name.slice(prefix.length, name.length - suffix.length);
    best = { length: prefix.length, targets: targets.map((target) => target.replaceAll('*', () => part)) };
  }
  return best?.targets;
}
