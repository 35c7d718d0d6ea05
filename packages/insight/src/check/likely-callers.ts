import { posix } from 'node:path';
import type { Source } from '../files/disk.ts';
import { familyOf } from '../files/languages.ts';
import { stemOf } from '../files/tree.ts';
import { reachable } from '../graph/reachable.ts';
import type { View } from '../project/view.ts';
import { PASSES_ON } from '../resolve/lookup.ts';
import { scanText } from '../syntax/script/scan-script.ts';
import type { Declaration } from '../syntax/unit.ts';

const FEW = 30;

/** Narrows the files that contain a word to those that could refer to this declaration. */
export async function likelyCallers(
  view: View,
  holders: Source[],
  declaration: Declaration,
  word: string,
): Promise<Source[]> {
  if (holders.length <= FEW) return holders;
  const { path, owner, global } = declaration;
  const isImported = familyOf(path) === 'script' && !owner && !global;
  return isImported ? importing(view, holders, path, word) : naming(holders, declaration);
}

/** The files that import this file, or a file that may re-export the name. Nothing is parsed. */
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

/** The files in the same folder, and those that name its type or its module. */
function naming(holders: readonly Source[], { path, parent, owner }: Declaration): Source[] {
  const folder = posix.dirname(path);
  const type = owner && 'name' in owner ? owner.name : parent?.name;
  const words = type ? [type] : [stemOf(path), posix.basename(folder)];
  return holders.filter(
    (source) => posix.dirname(source.path) === folder || words.some((word) => source.text.includes(word)),
  );
}
