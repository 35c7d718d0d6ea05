import { posix } from 'node:path';
import type { Source } from '../../files/disk.ts';
import { familyOf, kindOf } from '../../files/languages.ts';
import type { Tree } from '../../files/tree.ts';
import { type Files, stringsIn } from '../../modules/module-system.ts';
import { exportsOf, type Package, readPackages } from '../../modules/packages.ts';
import { probe, sourceOfTarget } from '../../modules/script-files.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';

const USUAL_ENTRIES = ['index', 'main', 'mod', 'src/index', 'src/main', 'lib/index'];
const FINDS_MODULES =
  /\b(import_module|__import__|iter_modules|walk_packages|spec_from_file_location|require\.context|import\.meta\.glob)\b/;
const LISTS_OWN_FOLDER = /\breaddir(Sync)?\(\s*(__dirname|import\.meta\.dirname)\s*[,)]|\b__path__\b/;
/** These name files to compile or to publish, not to run. */
const LISTS_SOURCES = /(^|\/)([jt]sconfig[\w.-]*|package)\.json$/;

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

/** The scripts that a settings file names, such as a test runner's set-up or a worker's `main`. */
export function namedFiles(tree: Tree, { path, text }: Source): string[] {
  if (!['config', 'build'].includes(kindOf(path)) || LISTS_SOURCES.test(path)) return [];
  return [...new Set(text.match(/[\w@./-]+/g))]
    .filter((word) => /\w\/\w|^\.\/\w|\.[cm]?[jt]sx?$/.test(word))
    .flatMap((word) => sourceOfTarget(tree, posix.dirname(path), word.replace(/^\//, '')) ?? []);
}

/** Where a file works out what it imports: the files in each folder that its strings name. */
export function computedImports(tree: Tree, { path, text, family, imports }: Unit): string[] {
  const specifiers = new Set(imports.map(({ specifier }) => specifier));
  if (![...specifiers].some((one) => /^(?!\.).*\*$/.test(one)) && !FINDS_MODULES.test(text)) return [];
  const strings = [...text.matchAll(/(['"`])(.*?)\1/g)].flatMap(([, , string = '']) =>
    specifiers.has(string) || string.includes(' ') ? [] : string.replace(/\$?\{.*?\}/g, ''),
  );
  const words = new Set(strings.join(' ').match(/[\w-]+/g));
  if (LISTS_OWN_FOLDER.test(text)) words.add(posix.basename(posix.dirname(path)));
  // It names all of the project, and is only the way to another folder.
  words.delete('src');
  const isNamed = (file: string): boolean =>
    file
      .split('/')
      .slice(0, -1)
      .some((folder) => words.has(folder));
  const named = tree.files.filter((file) => familyOf(file) === family && isNamed(file));
  // A test finds its fixtures this way, and names the project's folders for other reasons.
  return kindOf(path) === 'test' ? named.filter((file) => kindOf(file) === 'test') : named;
}
