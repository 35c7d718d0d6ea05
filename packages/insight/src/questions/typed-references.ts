import { cutText } from '@kerf/schema/text';
import type { Family } from '../files/languages.ts';
import type { Place, Reference, References, SymbolQuery } from '../project/answers.ts';
import { compilerOf } from '../project/compiler-of.ts';
import type { View } from '../project/view.ts';
import { unitsMentioning } from '../resolve/targets.ts';
import { placeAt, placeKey } from './describe.ts';
import { narrowing, partsOf } from './find-symbols.ts';

/** A server that is still loading the project must not hold up the instant answer for long. */
const WAIT_MS = 5000;
/** Of a dependency's symbol there is no instant answer. */
const FOREIGN_WAIT_MS = 30_000;
const MAX_ASKED = 200;
const MAX_DESCRIPTION_CHARS = 3000;
/** What makes a name a statement at the end of a file. */
const STATEMENTS: Partial<Record<Family, string>> = { script: ';', python: '', go: 'var _ = ' };

/** Adds what a compiler knows: the symbol's type, and whose each place is that matched only by name. */
export async function withTypes(view: View, query: SymbolQuery, found: References): Promise<References> {
  const { definitions, references } = found;
  const place = definitions[0] ?? (await placeOfForeign(view, query, references));
  const signal = AbortSignal.any([
    AbortSignal.timeout(definitions.length > 0 ? WAIT_MS : FOREIGN_WAIT_MS),
    ...(view.options.signal ? [view.options.signal] : []),
  ]);
  const mayRead = ({ path }: Place): boolean =>
    path.startsWith('/') || view.options.mayRead?.(path) !== false;
  const compiler = place && mayRead(place) ? await compilerOf(view, place.path, signal) : undefined;
  if (!place || !compiler) return found;

  // A server describes a name that does not exist too, as `any`.
  const declared = definitions[0] ?? (await compiler.definitions(place))[0];
  const text = declared && mayRead(declared) ? await compiler.describe(place) : undefined;
  const { path, line, column } = declared ?? place;
  const description = text && { path, line, column, text: cutText(text, MAX_DESCRIPTION_CHARS) };

  const own = new Set(definitions.map(placeKey));
  const unsure = own.size > 0 ? references.filter(({ match }) => match === 'name').slice(0, MAX_ASKED) : [];
  const verdicts = new Map<Reference, Reference[]>();
  for (const reference of unsure) {
    const meant = signal.aborted ? [] : await compiler.definitions(reference);
    const isOwn = meant.some((one) => own.has(placeKey(one)));
    if (meant.length > 0) verdicts.set(reference, isOwn ? [{ ...reference, match: 'exact' }] : []);
  }
  return {
    definitions,
    references: references.flatMap((reference) => verdicts.get(reference) ?? reference),
    ...(description && { description }),
  };
}

/**
 * Where to ask about a name that the project does not define. `z.enum` need not be used anywhere yet: it is written
 * at the end of a file that imports `z`, for the compiler alone.
 */
async function placeOfForeign(
  view: View,
  query: SymbolQuery,
  references: readonly Reference[],
): Promise<(Place & { fileText?: string }) | undefined> {
  const { word } = partsOf(query.name);
  const name = query.name.trim().replace(/\(\)$/, '');
  const [head = ''] = name.split('.');
  const paths = query.in === undefined ? undefined : new Set((await narrowing(view, query.in)).paths);
  for (const unit of head === name ? [] : await unitsMentioning(view, head)) {
    const statement = STATEMENTS[unit.family];
    const hasHead = unit.aliases.some((alias) => alias.name === head && !alias.local);
    if (statement === undefined || !hasHead || paths?.has(unit.path) === false) continue;
    const text = `${unit.text}\n${statement}${name}`;
    return { ...placeAt({ path: unit.path, text }, text.length - word.length), fileText: text };
  }
  return references.find(({ text }) => text.includes(name)) ?? references[0];
}
