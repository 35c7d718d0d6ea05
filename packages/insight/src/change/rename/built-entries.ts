import { posix } from 'node:path';
import { exportsOf, readPackages } from '../../modules/packages.ts';
import { sourceOfTarget } from '../../modules/script-files.ts';
import type { View } from '../../project/view.ts';

/**
 * Tests and other packages often import a package's built copy, which a compiler takes for other code, and which may be
 * stale. This gives each built entry's declaration file a text that passes on its source instead.
 */
export async function builtEntries(view: View): Promise<Map<string, string>> {
  const files = await view.files();
  const texts = new Map<string, string>();
  for (const found of await readPackages(files)) {
    for (const target of Object.values(exportsOf(found)).flat()) {
      const built = posix.join(found.folder, target).replace(/(?:\.d)?\.([cm]?)[jt]s$/, '.d.$1ts');
      const source = sourceOfTarget(files.tree, found.folder, target);
      const isBuilt = /\.d\.[cm]?ts$/.test(built) && !built.startsWith('../') && !files.tree.has(built);
      if (!isBuilt || texts.has(built) || !source || !/(?<!\.d)\.[cm]?tsx?$/.test(source)) continue;
      if (!(await view.memory.workspace.stat(built))) continue;
      const path = posix.relative(posix.dirname(built), source).replace(/tsx?$/, 'js');
      const from = `from ${JSON.stringify(`./${path}`)};\n`;
      const hasDefault = (await view.unit(source))?.exports.bindings.has('default');
      texts.set(built, `export * ${from}${hasDefault ? `export { default } ${from}` : ''}`);
    }
  }
  return texts;
}
