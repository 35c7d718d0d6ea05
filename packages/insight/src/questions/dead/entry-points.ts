import { posix } from 'node:path';
import { type Files, stringsIn } from '../../modules/module-system.ts';
import { exportsOf, type Package, readPackages } from '../../modules/packages.ts';
import { probe, sourceOfTarget } from '../../modules/script-files.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';

const USUAL_ENTRIES = ['index', 'main', 'mod', 'src/index', 'src/main', 'lib/index'];

/** The files whose exports are for users outside the project. */
export async function entryFiles(files: Files): Promise<Set<string>> {
  const { tree } = files;
  const packages = await readPackages(files);
  const entries = new Set(tree.withStem('__init__'));
  for (const found of [...packages, ...(tree.has('package.json') ? [] : [{ folder: '.', manifest: {} }])]) {
    const named = namedEntries(files, found);
    const usual = USUAL_ENTRIES.flatMap((name) => probe(tree, posix.join(found.folder, name)) ?? []);
    for (const path of [...named, ...(found.manifest.exports && named.length > 0 ? [] : usual)])
      entries.add(path);
  }
  return entries;
}

function namedEntries({ tree }: Files, found: Package): string[] {
  const { folder, manifest } = found;
  const targets = stringsIn([
    exportsOf(found),
    manifest.main,
    manifest.module,
    manifest.bin,
    manifest.browser,
  ]);
  return targets.flatMap((target) => {
    if (!target.includes('*')) return sourceOfTarget(tree, folder, target) ?? [];
    const start = posix.normalize(`${target.slice(0, target.indexOf('*'))}*`);
    const prefixes = [start, start.replace(/^(dist|lib|build|out)\/((esm|cjs|types)\/)?/, 'src/')].map(
      (prefix) => posix.join(folder, prefix).slice(0, -1),
    );
    return tree.files.filter((path) => prefixes.some((prefix) => path.startsWith(prefix)));
  });
}

/** In Go, Rust and Java, a library's public symbols are its entry points. */
export function isPublicApi({ tree }: Files, unit: Unit, { exported }: Declaration): boolean {
  if (!exported) return false;
  if (unit.family === 'go') return unit.packageName !== 'main' && !/(^|\/)internal\//.test(unit.path);
  if (unit.family === 'rust') return tree.nearest(unit.path, 'lib.rs') !== undefined;
  return unit.family === 'java';
}
