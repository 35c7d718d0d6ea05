import { diffLines } from 'diff';
import { familyOf, kindOf } from '../files/languages.ts';
import type { View } from '../project/view.ts';
import { wordPattern } from '../word-pattern.ts';
import type { TextBefore } from './text-before.ts';

/** A larger change has no few tests that are nearest to it. */
const MAX_FILES = 10;
const MAX_NAMES = 20;
const MAX_EDIT_LINES = 500;

export interface TouchedName {
  name: string;
  /** The test files that mention it, and how often. */
  mentions: Map<string, number>;
}

/** The functions, types and members that a change lies in. */
export async function touchedNames(
  view: View,
  files: readonly string[],
  textBefore: TextBefore,
): Promise<TouchedName[]> {
  // Go's tests run by package, whatever they mention.
  const sources = files.filter(
    (path) => kindOf(path) === 'source' && /script|python/.test(familyOf(path) ?? ''),
  );
  const names = new Set<string>();
  for (const path of sources.length > MAX_FILES ? [] : sources) {
    const unit = await view.unit(path);
    if (!unit) continue;
    const parts = diffLines((await textBefore(path)) ?? '', unit.text, { maxEditLength: MAX_EDIT_LINES });
    let start = 0;
    for (const { value, added, removed } of parts ?? []) {
      const end = start + (removed ? 0 : value.length);
      for (const { name, range, local } of added || removed ? unit.declarations : [])
        if (!local && range.start < end && start < range.end) names.add(name);
      start = end;
    }
  }
  const words = [...names].slice(0, MAX_NAMES);
  const tests = await view.sources((await view.search(words)).filter((path) => kindOf(path) === 'test'));
  return words.map((name) => {
    const counts = tests.map(({ path, text }) => [path, text.match(wordPattern(name))?.length ?? 0] as const);
    return { name, mentions: new Map(counts.filter(([, count]) => count > 0)) };
  });
}
