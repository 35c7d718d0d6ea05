/** The actions that can be requested, grouped by kind. */
export const ACTIONS = {
  overview: 'explain',
  describe: 'explain',
  findUses: 'explain',
  trace: 'explain',
  findDead: 'explain',
  findCopies: 'explain',
  impact: 'impact',
  rename: 'refactor',
  replace: 'refactor',
  removeDead: 'refactor',
  mergeCopies: 'refactor',
  test: 'test',
  build: 'test',
  fixError: 'fix',
  fixImports: 'fix',
  fixTests: 'fix',
  fixBuild: 'fix',
} as const;

export type IntentAction = keyof typeof ACTIONS;

/** One thing that a request asks for. */
export interface Intent {
  action: IntentAction;
  /** The words that ask for it. */
  text: string;
  /** A symbol, or for some actions a path. */
  name?: string;
  /** What the request calls the symbol, such as `function`. */
  kind?: string;
  /** A file, `file:line`, a folder, or the name of a component or class. */
  in?: string;
  /** Whether the request calls `in` a component. */
  inComponent?: boolean;
  to?: string;
  oldText?: string;
  newText?: string;
}

export type ClassifiedRequest =
  /** A `question` may be answered, but must change nothing and run nothing. */
  | { intents: Intent[]; question: boolean }
  /** The request or, if its start was understood, the first part that was not. */
  | { uncovered: string };

/**
 * The ways to ask for each action, as patterns that must match a whole clause. `<name>` and the like are slots, which
 * `match-clause.ts` defines. No pattern has room for a negation, a condition or an exception, so those match nothing.
 */
export interface Language {
  /** What may stand before and after any clause without changing it. */
  before: string;
  after: string;
  /** The words for kinds of symbol, each with its English name. */
  kinds: Record<string, string>;
  phrases: Partial<Record<IntentAction, string[]>>;
}
