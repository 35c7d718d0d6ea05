import { posix } from 'node:path';
import { importSpecifier } from '../../change/mend-imports/specifier.ts';
import { foldersAbove } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import type { Unit } from '../../syntax/unit.ts';

const RELATIVE_IMPORT = /\bfrom\s*['"](\.\.?\/[^'"]*)['"]/;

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
