import { posix } from 'node:path';
import { foldersAbove } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import type { Unit } from '../../syntax/unit.ts';

const RELATIVE_IMPORT = /\bfrom\s*['"](\.\.?\/[^'"]*)['"]/;

/** What `from` must write to import the file `to`, in the style of the specifier `like`. */
export async function importSpecifier(
  view: View,
  from: Unit,
  to: string,
  like: string,
): Promise<string | undefined> {
  const forms = (from.family === 'python' ? pythonForms : scriptForms)(from.path, to, like);
  for (const form of forms) {
    const files = await view.resolve(from.path, form, []);
    if (typeof files !== 'string' && files[0] === to) return form;
  }
  return undefined;
}

function scriptForms(from: string, to: string, like: string): string[] {
  const path = posix.relative(posix.dirname(from), to).replace(/^(?!\.\.\/)/, './');
  const built = path.replace(/\.([cm]?)tsx?$/, '.$1js');
  if (/\.[cm]?tsx?$/.test(like)) return [path];
  if (/\.[cm]?jsx?$/.test(like)) return [built];
  return [path.replace(/(\/index)?\.[jt]sx?$/, ''), built];
}

function pythonForms(from: string, to: string, like: string): string[] {
  const dotted = (folder: string): string =>
    posix.relative(folder, to.replace(/(\/__init__)?\.py$/, '')).replaceAll('/', '.');
  const folders = foldersAbove(from);
  const shared = folders.findIndex((folder) => foldersAbove(to).includes(folder));
  const absolute = foldersAbove(to).map(dotted);
  const [top] = like.split('.');
  if (top === '') return ['.'.repeat(shared + 1) + dotted(folders[shared] as string)];
  return [...absolute.filter((form) => form.split('.')[0] === top), ...absolute];
}

/** How `unit` would import the file `to`, as the project writes its imports. */
export async function specifierOf(view: View, unit: Unit, to: string): Promise<string | undefined> {
  const like = await (unit.family === 'script' ? scriptExample : pythonExample)(view, unit, to);
  return like === undefined ? undefined : importSpecifier(view, unit, to, like);
}

async function scriptExample(view: View, unit: Unit, to: string): Promise<string> {
  const others = (await view.search(["from '.", 'from ".'])).filter((path) =>
    path.endsWith(posix.extname(to)),
  );
  const examples = [unit, ...(await view.sources(others.slice(0, 5)))].flatMap(
    ({ text }) => RELATIVE_IMPORT.exec(text)?.[1] ?? [],
  );
  return examples.find((example) => /\/[^./]+(\.[cm]?[jt]sx?)?$/.test(example)) ?? './a.js';
}

/** Only within one package, or one folder of loose modules: elsewhere it depends on `sys.path`. */
async function pythonExample(view: View, { path }: Unit, to: string): Promise<string | undefined> {
  const { has } = await view.tree();
  const isPackage = (folder: string): boolean => has(posix.join(folder, '__init__.py'));
  const shared = foldersAbove(path).find((folder) => foldersAbove(to).includes(folder)) as string;
  if (isPackage(shared)) return '.';
  return posix.dirname(path) === posix.dirname(to) ? posix.parse(to).name : undefined;
}
