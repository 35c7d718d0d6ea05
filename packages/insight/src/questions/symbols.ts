import { inBatches } from '../files/batches.ts';
import { isCode } from '../files/languages.ts';
import type { Definition, SymbolQuery } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { findSymbols, narrowing, projectPath, symbolsOf } from './find-symbols.ts';

export async function listSymbols(
  view: View,
  { name, in: place }: Partial<SymbolQuery>,
): Promise<Definition[]> {
  if (name !== undefined)
    return (await findSymbols(view, { name, in: place })).map(({ definition }) => definition);
  const paths = place === undefined ? (await view.tree()).files : (await narrowing(view, place)).paths;
  const definitions: Definition[] = [];
  for await (const batch of inBatches(paths.filter(isCode), view.options)) {
    const part = view.fork();
    for (const source of await part.sources(batch)) {
      // Copying the strings lets the file's text be garbage-collected.
      for (const { definition } of await symbolsOf(part, source))
        definitions.push(structuredClone(definition));
    }
  }
  return definitions;
}

export async function symbolAt(view: View, path: string, line: number): Promise<Definition | undefined> {
  const [source] = await view.sources([projectPath(view, path)].filter((await view.tree()).has));
  const before = (source ? await symbolsOf(view, source) : [])
    .map(({ definition }) => definition)
    .filter((symbol) => symbol.line <= line);
  return before.findLast(({ endLine, match }) => line <= endLine || match === 'text');
}
