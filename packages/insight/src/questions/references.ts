import { isCode } from '../files/languages.ts';
import type { Reference, References, SymbolQuery } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { findUses } from '../resolve/uses.ts';
import { definitionOf, placeKey, referenceOf } from './describe.ts';
import { findTargets, narrowing, partsOf, unknownSymbol } from './find-symbols.ts';
import { textReferences } from './text-matches.ts';
import { withTypes } from './typed-references.ts';

export async function findReferences(view: View, query: SymbolQuery): Promise<References> {
  const parsed = await parsedReferences(view, query);
  const found = view.memory.compilerFor ? await withTypes(view, query, parsed) : parsed;
  const isForeign = parsed.definitions.length === 0;
  // A file that only uses the name is the right one to give for a dependency's symbol, and for no other.
  if (isForeign && !found.description && (query.in !== undefined || parsed.references.length === 0))
    throw unknownSymbol(query);
  return found;
}

async function parsedReferences(view: View, query: SymbolQuery): Promise<References> {
  const { targets, found } = await findTargets(view, query);
  const definitions = new Map(found.map(({ definition }) => [placeKey(definition), definition]));
  const references = new Map<string, Reference>();
  const add = (reference: Reference): void => {
    if (references.get(placeKey(reference))?.match !== 'exact')
      references.set(placeKey(reference), reference);
  };
  for (const target of targets) {
    for (const declaration of target.declarations) {
      const unit = await view.unit(declaration.path);
      const definition = unit && definitionOf(view, unit, declaration);
      if (definition && !definitions.has(placeKey(definition)))
        definitions.set(placeKey(definition), definition);
    }
    const { uses, unread } = await findUses(view, target);
    for (const source of unread) textReferences(view, source, target.name).forEach(add);
    for (const use of uses) if (use.mention.role !== 'definition') add(referenceOf(view, use));
  }
  if (targets.length === 0) {
    const paths = found.length === 0 && query.in ? (await narrowing(view, query.in)).paths : undefined;
    for (const reference of await byNameAlone(view, partsOf(query.name).word))
      if (paths?.includes(reference.path) !== false) add(reference);
  }
  const others = [...references].filter(([key]) => !definitions.has(key)).map(([, reference]) => reference);
  others.sort((a, b) =>
    a.path === b.path ? a.line - b.line || a.column - b.column : a.path < b.path ? -1 : 1,
  );
  return { definitions: [...definitions.values()], references: others };
}

/** Finds references by text search, for a name that no parsed file defines. */
async function byNameAlone(view: View, word: string): Promise<Reference[]> {
  const references: Reference[][] = [];
  for (const source of (await view.mentioning(word)).filter(({ path }) => isCode(path))) {
    const unit = await view.unit(source.path);
    if (unit?.errors.length !== 0) references.push(textReferences(view, source, word));
    else {
      const mentions = unit.mentions.filter(
        ({ name, quoted, role }) => name === word && !quoted && role !== 'definition',
      );
      references.push(mentions.map((mention) => referenceOf(view, { unit, mention, match: 'name' })));
    }
  }
  return references.flat();
}
