import { posix } from 'node:path';
import type { Source } from '../../files/disk.ts';
import { kindOf } from '../../files/file-kind.ts';
import { familyOf } from '../../files/languages.ts';
import type { Tree } from '../../files/tree.ts';
import { sourceOfTarget } from '../../modules/script-files.ts';
import type { Unit } from '../../syntax/unit.ts';

const FINDS_MODULES =
  /\b(import_module|__import__|iter_modules|walk_packages|spec_from_file_location|require\.context|import\.meta\.glob)\b/;
const LISTS_OWN_FOLDER = /\breaddir(Sync)?\(\s*(__dirname|import\.meta\.dirname)\s*[,)]|\b__path__\b/;
/** These name files to compile or to publish, not to run. */
const LISTS_SOURCES = /(^|\/)([jt]sconfig[\w.-]*|package)\.json$/;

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
