import { kindOf } from '../../files/languages.ts';
import { importGraph, reachedFrom, reversed } from '../../graph/import-graph.ts';
import { once } from '../../memoize.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeAt, placeKey } from '../../questions/describe.ts';
import type { TargetSymbol } from '../../resolve/targets.ts';
import type { Use } from '../../resolve/uses.ts';
import { looseKeys } from './loose-keys.ts';
import { pythonUses } from './python-uses.ts';
import { isInTitle, testAround } from './test-code.ts';

type Verdict = 'ours' | 'other' | 'unknown';

/** Past this many, the rename is refused all the same, and the refusal lists no more. */
const MAX_UNKNOWN = 20;

/**
 * The compiler leaves out in silence what it can't type. So this asks it whose each place is that has the name and
 * that it did not rename. `renamed` has the keys of the places that it did.
 */
export async function judgeUses(
  view: View,
  compiler: Compiler,
  target: TargetSymbol,
  unsure: readonly Use[],
  renamed: ReadonlyMap<string, { path: string; start: number }>,
): Promise<Map<Use, Verdict>> {
  const { declarations, family, isMember } = target;
  const python = family === 'python' && isMember ? pythonUses(view, compiler, target) : undefined;
  const membersMet = looseKeys(view, compiler, target.name);
  const ourPlaces = new Set(renamed.keys());
  const reach = once(async () => {
    const graph = await importGraph(view);
    const roots = [...declarations, ...renamed.values()].map(({ path }) => path);
    const dependents = reachedFrom(reversed(graph), roots);
    return { dependents, theirImports: reachedFrom(graph, dependents) };
  });
  /** Only a dependent can come by the member's type. What a dependent imports can be handed a value of it. */
  async function isAmong(files: 'dependents' | 'theirImports', { unit }: Use): Promise<boolean> {
    // Fixtures hand values to Python's tests with no import.
    const isFollowed = family === 'script' || (family === 'python' && kindOf(unit.path) !== 'test');
    if (!isFollowed || !isMember || declarations.some(({ global }) => global)) return true;
    // An import that can't be resolved leaves its uses untyped, and is missing from the graph. Nothing imports a test.
    if (files === 'theirImports' && declarations.some(({ path }) => kindOf(path) !== 'test')) return true;
    return (await reach())[files].has(unit.path);
  }

  /** The values of one test do not reach another. */
  function isInOtherTest({ unit, mention }: Use): boolean {
    if (family !== 'script' || kindOf(unit.path) !== 'test') return false;
    const own = testAround(unit, declarations[0].start);
    const holdsAll = [...renamed.values()].every(
      ({ path, start }) => path === unit.path && testAround(unit, start) === own,
    );
    return holdsAll && own !== undefined && (testAround(unit, mention.start) ?? own) !== own;
  }

  async function judge(use: Use): Promise<Verdict> {
    const { unit, mention } = use;
    if (isInOtherTest(use)) return 'other';
    if (mention.quoted) {
      if (await python?.isMereKey(use)) return 'other';
      // Only reflection reads a name that is not exported.
      if (family === 'go' && !/^\p{Lu}/u.test(mention.name))
        return (await view.mentioning('FieldByName')).length > 0 ? 'unknown' : 'other';
      const isTitle = kindOf(unit.path) === 'test' && isInTitle(unit, mention.start);
      return !isTitle && (await isAmong('dependents', use)) ? 'unknown' : 'other';
    }
    const place = placeAt(unit, mention.start);
    const definitions = (await compiler.definitions(place)).map(placeKey);
    // In a pattern, `{ name }` leads to the member that it reads. In an object, it leads to the variable.
    const isVariable = !!mention.shorthand && !unit.declarations.some(({ start }) => start === mention.start);
    const verdict = isMember && mention.gives && isVariable ? 'other' : verdictOn(definitions);
    if (verdict !== 'other') return verdict;
    if (python && definitions.length === 0) {
      if (mention.keyword && (await python.isMereKey(use))) return 'other';
      if (await python.isOnlyOurs(use)) return 'ours';
    }
    // A key of an object that has no declared type is its own definition. A test may compare the symbol's type with it.
    const isKey = family === 'script' && mention.role === 'value' && !unit.text.endsWith('.', mention.start);
    const isLoose =
      definitions.length === 0 || (isKey && (definitions.includes(placeKey(place)) || isVariable));
    if (!isLoose || !(await isAmong(isKey ? 'dependents' : 'theirImports', use))) return 'other';
    const met = mention.gives && isMember ? await membersMet(use, definitions) : [];
    return met.length > 0 ? verdictOn(met.map(placeKey)) : 'unknown';
  }

  function verdictOn(definitions: readonly string[]): Verdict {
    const { length } = definitions.filter((key) => ourPlaces.has(key));
    return length === 0 ? 'other' : length === definitions.length ? 'ours' : 'unknown';
  }

  const verdicts = new Map<Use, Verdict>();
  let unknownCount = 0;
  // Keys come first, since what reads an object's key is renamed with it.
  for (const use of unsure.toSorted((a, b) => Number(!a.mention.gives) - Number(!b.mention.gives))) {
    const verdict = unknownCount < MAX_UNKNOWN ? await judge(use) : 'unknown';
    if (verdict === 'unknown') unknownCount++;
    if (verdict === 'ours' && use.mention.gives)
      ourPlaces.add(placeKey(placeAt(use.unit, use.mention.start)));
    verdicts.set(use, verdict);
  }
  return verdicts;
}
