import type { IntentAction } from './intent.ts';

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
