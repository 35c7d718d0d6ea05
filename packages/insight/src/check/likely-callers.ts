import { posix } from 'node:path';
import type { Source } from '../files/disk.ts';
import { familyOf } from '../files/languages.ts';
import { stemOf } from '../files/tree.ts';
import { reachable } from '../graph/reachable.ts';
import type { View } from '../project/view.ts';
import { remember } from '../remember.ts';
import { PASSES_ON } from '../resolve/module-exports.ts';
import { scanText } from '../syntax/script/scan-script.ts';
import type { Declaration } from '../syntax/unit.ts';

const FEW = 30;
const MAX_FILES = 300;

/** A view in which a common name is looked for only in the files that could mean this declaration by it. */
export function amongLikelyCallers(view: View, declaration: Declaration): View {
  const { path, owner, global } = declaration;
  const mentioning = remember(async (word: string): Promise<Source[]> => {
    const holders = (await view.mentioning(word)).filter(
      (source) => familyOf(source.path) === familyOf(path),
    );
    if (holders.length <= FEW) return holders;
    const isImported = familyOf(path) === 'script' && !owner && !global;
    const likely = isImported ? await importing(view, holders, path, word) : naming(holders, declaration);
    return likely.slice(0, MAX_FILES);
  });
  return { ...view, mentioning };
}

/** Those that import the file, or a file that may pass the name on from it. Nothing is parsed. */
async function importing(
  view: View,
  holders: readonly Source[],
  home: string,
  word: string,
): Promise<Source[]> {
  const importers = new Map<string, string[]>();
  const queue = new Set(holders);
  for (const { path, text } of queue) {
    const imported = await Promise.all(
      scanText(text).imports.map(({ specifier }) => view.resolve(path, specifier, [])),
    );
    for (const source of await view.sources(imported.filter((files) => typeof files !== 'string').flat())) {
      const known = importers.get(source.path);
      if (known) known.push(path);
      else {
        importers.set(source.path, [path]);
        if (source.text.includes(word) || PASSES_ON.test(source.text)) queue.add(source);
      }
    }
  }
  const reached = reachable([home], (path) => importers.get(path));
  return holders.filter(({ path }) => reached.has(path));
}

/** Those beside the file, and those that name its type or its module. */
function naming(holders: readonly Source[], { path, parent, owner }: Declaration): Source[] {
  const folder = posix.dirname(path);
  const type = owner && 'name' in owner ? owner.name : parent?.name;
  const words = type ? [type] : [stemOf(path), posix.basename(folder)];
  return holders.filter(
    (source) => posix.dirname(source.path) === folder || words.some((word) => source.text.includes(word)),
  );
}
