import { posix } from 'node:path';
import { ValidationError } from '@kerf/schema';
import type { Source } from '../files/disk.ts';
import { familyOf } from '../files/languages.ts';
import { stemOf } from '../files/tree.ts';
import { reachable } from '../graph/reachable.ts';
import { memoize } from '../memoize.ts';
import type { View } from '../project/view.ts';
import { PASSES_ON } from '../resolve/lookup.ts';
import { resolverOf } from '../resolve/resolver.ts';
import { targetOf, unitsMentioning } from '../resolve/targets.ts';
import { findUses } from '../resolve/uses.ts';
import { scanText } from '../syntax/script/scan-script.ts';
import type { Declaration, Mention, Unit } from '../syntax/unit.ts';

// This limit keeps the check from delaying an edit.
const MAX_NAMES = 20;
const MAX_FILES = 300;
const FEW = 30;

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

/** Narrows the files that contain a word to those that could refer to this declaration. */
async function likelyCallers(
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
