import { ValidationError } from '@kerf/schema';
import { familyOf } from '../files/languages.ts';
import { memoize } from '../memoize.ts';
import type { View } from '../project/view.ts';
import { resolverOf } from '../resolve/resolver.ts';
import { targetOf, unitsMentioning } from '../resolve/targets.ts';
import { findUses } from '../resolve/uses.ts';
import type { Declaration, Mention, Unit } from '../syntax/unit.ts';
import { likelyCallers } from './likely-callers.ts';

// This limit keeps the check from delaying an edit.
const MAX_NAMES = 20;
const MAX_FILES = 300;

type Place = [Mention, Unit];

/** The places that may rely on what a file has `changed`, or on the names that it has `lost`. `gaps` says what was left out. */
export async function findSuspects(
  view: View,
  { family }: Unit,
  changed: readonly Declaration[],
  lost: readonly string[],
): Promise<{ suspects: Map<Mention, Unit>; gaps: string[] }> {
  const gaps = new Set<string>();
  const names = [...changed.map(({ name }) => name), ...lost];
  const mentioning = view.mentioningAmong(names.slice(0, MAX_NAMES));
  const among = (declaration?: Declaration): View => ({
    ...view,
    mentioning: memoize(async (word: string) => {
      const holders = (await mentioning(word)).filter(({ path }) => familyOf(path) === family);
      const likely = declaration ? await likelyCallers(view, holders, declaration, word) : holders;
      if (likely.length > MAX_FILES)
        gaps.add(
          `Not checked: ${likely.length - MAX_FILES} of the ${likely.length} files that may use ${word}.`,
        );
      return likely.slice(0, MAX_FILES);
    }),
  });
  const searches = [
    ...changed.map((one) => ({ name: one.name, run: () => usersOf(view, one, among) })),
    ...lost.map((name) => ({ name, run: () => importsOf(among(), name) })),
  ];

  const suspects = new Map<Mention, Unit>();
  for (const { name, run } of searches.slice(0, MAX_NAMES)) {
    try {
      for (const [mention, unit] of await run()) suspects.set(mention, unit);
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      gaps.add(`Not checked: the users of ${name}. ${error.message}`);
    }
  }
  const left = searches.slice(MAX_NAMES);
  if (left[0])
    gaps.add(
      `Not checked: the users of ${left.length} of the ${searches.length} changed names, from ${left[0].name} on.`,
    );
  return { suspects, gaps: [...gaps] };
}

async function usersOf(
  view: View,
  declaration: Declaration,
  among: (declaration: Declaration) => View,
): Promise<Place[]> {
  const meaning = declaration.alias && (await resolverOf(view).follow(declaration.alias));
  const [real] = meaning ? (meaning.is === 'symbol' ? meaning.declarations : []) : [declaration];
  if (!real) return [];
  const called = (real.name === '__init__' && real.parent) || real;
  const near = among(called);
  const { uses } = await findUses(near, await targetOf(near, called));
  const imports = uses.flatMap(({ unit }) =>
    unit.mentions
      .filter(({ role, name }) => role === 'import' && name === declaration.name)
      .map((mention): Place => [mention, unit]),
  );
  const exact = uses.filter(({ match }) => match === 'exact');
  return [...imports, ...exact.map(({ mention, unit }): Place => [mention, unit])];
}

async function importsOf(view: View, name: string): Promise<Place[]> {
  return (await unitsMentioning(view, name)).flatMap((unit) =>
    unit.mentions
      .filter((mention) => mention.name === name && mention.route.op === 'member')
      .map((mention): Place => [mention, unit]),
  );
}
