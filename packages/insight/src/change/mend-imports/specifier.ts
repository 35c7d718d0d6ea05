import { posix } from 'node:path';
import { foldersAbove } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import type { Unit } from '../../syntax/unit.ts';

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
