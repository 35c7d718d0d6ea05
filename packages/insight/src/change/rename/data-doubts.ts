import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import type { Meaning } from '../../resolve/meaning.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { type TargetSymbol, unitsMentioning } from '../../resolve/targets.ts';
import { valueAt } from '../../resolve/values.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';

const GO_ENCODER = /^encoding\/(json|xml|gob)|^reflect$|yaml|toml|mapstructure/;

/** A field's name is also data wherever its object is serialised, parsed or passed to a library. */
export async function dataDoubts(
  view: View,
  { family, declarations }: TargetSymbol,
  owners: ReadonlySet<Declaration>,
  using: ReadonlySet<Unit>,
): Promise<string[]> {
  const isShape = [...owners].some(({ kind }) => kind === 'interface' || kind === 'type');
  const isData = declarations.some(
    ({ kind, isPrivate, isStatic }) => !isPrivate && !isStatic && (isShape || kind === 'field'),
  );
  if (!isData || (family !== 'script' && (family !== 'go' || isShape))) return [];
  const units = new Set(using);
  for (const { name } of owners)
    for (const unit of name ? await unitsMentioning(view, name, family) : []) units.add(unit);
  if (family === 'go') {
    const encoding = [...units].filter(({ imports }) =>
      imports.some(({ specifier }) => GO_ENCODER.test(specifier)),
    );
    return encoding.map(({ path }) => `${path} may encode its type, field names and all`);
  }

  const resolver = resolverOf(view);
  const typesOf = (meaning: Meaning): Declaration[] =>
    'of' in meaning ? typesOf(meaning.of) : meaning.is === 'instance' ? meaning.types : [];
  const doubts: string[] = [];
  for (const unit of units) {
    for (const { value, expected, start } of unit.flows) {
      const [given, wanted] = [
        typesOf(await valueAt(resolver, value)),
        typesOf(await valueAt(resolver, expected)),
      ];
      if (wanted.length === 0 && given.some((type) => owners.has(type)))
        doubts.push(`${placeName(unit, start)} hands its type to code that may read it by name`);
      if (isShape && given.length === 0 && wanted.some((type) => owners.has(type)))
        doubts.push(`${placeName(unit, start)} gives its type to a value that may come from outside`);
    }
  }
  return doubts;
}
