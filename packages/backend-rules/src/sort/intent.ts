/** What can be asked for, by the kind of work that it is. */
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

export type Action = keyof typeof ACTIONS;

/** One thing that a request asks for. */
export interface Intent {
  action: Action;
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

export type Sorted =
  /** A `question` may be answered, but must change nothing and run nothing. */
  | { intents: Intent[]; question: boolean }
  /** The request, or where its start is covered, the first part that is not. */
  | { uncovered: string };
