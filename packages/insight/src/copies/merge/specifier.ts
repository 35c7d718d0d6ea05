import { posix } from 'node:path';
import { foldersAbove, type Tree } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import type { Unit } from '../../syntax/unit.ts';

const RELATIVE_IMPORT = /\bfrom\s*['"]\.\.?\/[^'"]*?(\.[cm]?[jt]sx?)?['"]/;

/** How `unit` would import the file `to`, as the project writes its imports. */
export async function specifierOf(view: View, unit: Unit, to: string): Promise<string | undefined> {
  const specifier =
    unit.family === 'script'
      ? await scriptSpecifier(view, unit, to)
      : pythonSpecifier(await view.tree(), unit.path, to);
  const files = specifier && (await view.resolve(unit.path, specifier, []));
  return Array.isArray(files) && files.includes(to) ? specifier : undefined;
}

async function scriptSpecifier(view: View, unit: Unit, to: string): Promise<string> {
  const extension = posix.extname(to);
  const others = (await view.search(["from '.", 'from ".'])).filter((path) => path.endsWith(extension));
  const example = [unit, ...(await view.sources(others.slice(0, 5)))]
    .map(({ text }) => RELATIVE_IMPORT.exec(text))
    .find(Boolean);
  const style = example ? example[1] : '.js';
  const written = !style ? '' : style.includes('ts') ? extension : extension.replace(/tsx?$/, 'js');
  const path = posix.relative(posix.dirname(`/${unit.path}`), `/${to.slice(0, -extension.length)}`);
  return `${path.startsWith('../') ? '' : './'}${path}${written}`;
}

/** Only within one package, or one folder of loose modules: elsewhere it depends on `sys.path`. */
function pythonSpecifier(tree: Tree, from: string, to: string): string | undefined {
  const packagesOf = (path: string): string[] => {
    const folders = foldersAbove(path);
    const outside = folders.findIndex((folder) => !tree.has(posix.join(folder, '__init__.py')));
    return outside < 0 ? folders : folders.slice(0, outside);
  };
  const [own, its] = [packagesOf(from), packagesOf(to)];
  const shared = own.findIndex((folder) => its.includes(folder));
  const isLoose = own.length === 0 && posix.dirname(from) === posix.dirname(to);
  if (shared < 0 && !isLoose) return undefined;
  const path = posix
    .relative(`/${own[shared] ?? posix.dirname(to)}`, `/${to}`)
    .replace(/\/?(__init__)?\.py$/, '');
  return '.'.repeat(shared + 1) + path.replaceAll('/', '.');
}
