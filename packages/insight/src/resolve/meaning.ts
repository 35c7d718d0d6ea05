import type { View } from '../project/view.ts';
import type { Declaration, Route } from '../syntax/unit.ts';

export interface SymbolMeaning {
  is: 'symbol';
  declarations: Declaration[];
  /** It was reached through an alias with a name of its own. */
  aliased?: boolean;
  /** It may also be something that is not among these. */
  mixed?: boolean;
}

export interface ModuleMeaning {
  is: 'module';
  from: string;
  specifier: string;
  files: readonly string[];
}

/** What a name or an expression resolves to. */
export type Meaning =
  | SymbolMeaning
  | ModuleMeaning
  | { is: 'instance'; types: Declaration[] }
  | { is: 'list' | 'promise'; of: Meaning }
  /** `member` is a member of something foreign, whose value could be the project's again. */
  | { is: 'foreign'; member?: boolean }
  /** `imported` is a module that could not be found, or a member of one. */
  | { is: 'unknown'; imported?: 'module' | 'member' }
  | { is: 'missing' };

export const NOT_KNOWN: Meaning = { is: 'unknown' };
export const NOT_FOUND: Meaning = { is: 'missing' };
export const NOT_OURS: Meaning = { is: 'foreign' };

/** The same for a declaration however often its file is parsed. */
export function idOf({ path, start }: Declaration): string {
  return `${start}:${path}`;
}

const CERTAINTY: Meaning['is'][] = [
  'symbol',
  'module',
  'instance',
  'list',
  'promise',
  'unknown',
  'foreign',
  'missing',
];

/** The meaning of a name that may resolve to any of these. */
export function anyOf(meanings: readonly Meaning[]): Meaning {
  const present = meanings.filter(({ is }) => is !== 'missing');
  if (present.length <= 1) return present[0] ?? NOT_FOUND;
  const symbols = present.filter((meaning) => meaning.is === 'symbol');
  if (symbols.length === 0)
    return present.sort((a, b) => CERTAINTY.indexOf(a.is) - CERTAINTY.indexOf(b.is))[0] as Meaning;
  return {
    is: 'symbol',
    declarations: [...new Set(symbols.flatMap(({ declarations }) => declarations))],
    aliased: symbols.every(({ aliased }) => aliased),
    mixed: symbols.length < present.length || symbols.some(({ mixed }) => mixed),
  };
}

/** Like `anyOf`, but a place that is only searched, and may well lack the name, does not make a match uncertain. */
export function bestOf(meanings: readonly Meaning[]): Meaning {
  const found = meanings.filter(({ is }) => is === 'symbol' || is === 'module');
  return anyOf(found.length > 0 ? found : meanings);
}

/** Resolves routes across files. Calls must not overlap, since it keeps one stack to detect cycles. */
export interface Resolver {
  view: View;
  follow(route: Route): Promise<Meaning>;
  /** Memoises `work`. If it is reached again while it runs, which is a cycle, the result is "not found". */
  guarded(key: object | string, work: () => Promise<Meaning>): Promise<Meaning>;
}
