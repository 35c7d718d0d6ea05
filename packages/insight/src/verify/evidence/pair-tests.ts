import type { DeclaredTest } from '../declared/declared-test.ts';

export interface PlacedTest extends DeclaredTest {
  file: string;
}

/** Past this many pairs, a test that was both renamed and rewritten is not looked for. */
const MAX_COMPARISONS = 250_000;
const MIN_LIKENESS = 0.6;
/** The share of a test's words that must live on in new tests, for it to count as merged into them or split. */
const MIN_SHARE_KEPT = 0.8;
/** Nearly every test has these, so they say nothing about which one it is. */
const COMMON =
  /^(t|self|expect|assert\w*|to[A-Z]\w*|(deep|strict|deepStrict)?[Ee]qual|Errorf?|Fatalf?|err|nil|got|want)$/;

/** From the surest sign that two are the same test to the least sure. */
const KEYS: readonly ((test: PlacedTest) => string | undefined)[] = [
  ({ file, name, code }) => `${file}\0${name}\0${code}`,
  ({ file, name }) => `${file}\0${name}`,
  ({ code, words }) => (words.length > 0 ? code : undefined),
  ({ name }) => name,
  ({ file, title }) => `${file}\0${title}`,
];

export interface Pairing {
  /** Each old test that lives on, with what it has become. */
  successors: Map<PlacedTest, PlacedTest>;
  deleted: PlacedTest[];
}

/** Follows each test through a change, though it was moved, renamed, rewritten, merged or split. */
export function pairTests(before: readonly PlacedTest[], after: readonly PlacedTest[]): Pairing {
  const successors = new Map<PlacedTest, PlacedTest>();
  const unclaimed = new Set(after);
  const unpaired = (): PlacedTest[] => before.filter((test) => !successors.has(test));
  function pair(old: PlacedTest, successor: PlacedTest | undefined): void {
    if (!successor) return;
    successors.set(old, successor);
    unclaimed.delete(successor);
  }

  for (const keyOf of KEYS) {
    const byKey = Map.groupBy([...unclaimed].reverse(), keyOf);
    byKey.delete(undefined);
    for (const old of unpaired()) pair(old, byKey.get(keyOf(old))?.pop());
  }

  const added = [...unclaimed];
  if (unpaired().length * added.length <= MAX_COMPARISONS) {
    const words = new Map([...unpaired(), ...added].map((test) => [test, tellingWords(test)]));
    const wordsOf = (test: PlacedTest): Set<string> => words.get(test) as Set<string>;
    const likeness = (a: PlacedTest, b: PlacedTest): number =>
      (2 * countShared(wordsOf(a), wordsOf(b))) / (wordsOf(a).size + wordsOf(b).size || 1);
    const candidates = unpaired()
      .flatMap((old) => added.map((test) => ({ old, test, score: likeness(old, test) })))
      .sort((a, b) => b.score - a.score);
    for (const { old, test, score } of candidates)
      if (score >= MIN_LIKENESS && !successors.has(old) && unclaimed.has(test)) pair(old, test);

    const wordsByFile = new Map(
      [...Map.groupBy(added, ({ file }) => file)].map(([file, tests]) => [
        file,
        new Set(tests.flatMap((test) => [...wordsOf(test)])),
      ]),
    );
    for (const { old, test, score } of candidates) {
      if (successors.has(old) || score === 0) continue;
      const kept = countShared(wordsOf(old), wordsByFile.get(test.file) as Set<string>);
      if (kept >= MIN_SHARE_KEPT * wordsOf(old).size) pair(old, test);
    }
  }

  // Removing one of two identical tests loses nothing.
  const byCode = new Map(after.map((test) => [`${test.file}\0${test.title}\0${test.code}`, test]));
  for (const old of unpaired()) pair(old, byCode.get(`${old.file}\0${old.title}\0${old.code}`));
  return { successors, deleted: unpaired() };
}

function countShared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((word) => b.has(word)).length;
}

function tellingWords({ words }: DeclaredTest): Set<string> {
  return new Set(words.filter((word) => !COMMON.test(word)));
}
