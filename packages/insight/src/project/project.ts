import type { ChangeToVerify, Workspace } from '@kerf/sandbox';
import type { Finding, Verification } from '@kerf/schema';
import type {
  ChangeResult,
  DeadSymbol,
  Definition,
  Duplicate,
  Edit,
  Impact,
  ImportGraph,
  PackageCommands,
  Profile,
  References,
  SymbolQuery,
  Trace,
} from './answers.ts';
import type { CompilerFor } from './compiler.ts';

/** The options of `openProject`, and of each factory that opens a project. */
export interface ProjectOptions {
  /** A folder on this host, outside the tree, that keeps the import graph between processes. */
  cacheDirectory?: string;
  /** A larger file is known only by its name and head. 1 MiB by default. */
  maxFileBytes?: number;
  /** Run at the root, in place of the commands of that kind that are found. */
  commands?: { build?: string; test?: string };
  /** How long the checks of one change may take in all. 5 minutes by default. */
  verifyTimeoutMs?: number;
  /** Asked where a rename or a reference is unsure, and for a symbol's type. */
  compilerFor?: CompilerFor;
}

/** The options that every query takes. */
export interface AskOptions {
  signal?: AbortSignal;
  /** A file that this refuses is never quoted or changed. */
  mayRead?: (path: string) => boolean;
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** The options of a call that writes files. */
export interface ChangeOptions extends AskOptions {
  dryRun?: boolean;
  /** The files that may be written. A change that would write any other is refused. */
  inScope?: (path: string) => boolean;
  /** Called for each write that the scope refuses. */
  onRefused?: (path: string) => void;
}

/** A build or test command, and the folder that it runs in. */
export type PlannedCheck = Pick<Verification['checks'][number], 'kind' | 'command' | 'directory'>;

/** Without `files`, every package is checked, and git's changes count as the change. */
export interface VerifyOptions extends AskOptions, Partial<Omit<ChangeToVerify, 'workspace'>> {
  /** `full`, the default, builds and tests; `quick` only builds; `test` only tests. */
  mode?: 'quick' | 'full' | 'test';
}

/** The names and files that are imported, in JS and TS and in Python. */
export type ImportWords = Record<'script' | 'python', readonly string[]>;

/** Text to replace inside one function. */
export interface Replacement extends SymbolQuery {
  oldText: string;
  newText: string;
  /** Without it, `oldText` must occur exactly once in the function. */
  replaceAll?: boolean;
}

/**
 * Queries and refactorings of a project. Every call answers from what is on disk at that time. An unknown or ambiguous
 * name, and a refused change, are `ValidationError`s that name the places.
 */
export interface Project {
  readonly workspace: Workspace;

  /** The project's files, sorted. Nothing is read or parsed. */
  files(options?: AskOptions): Promise<string[]>;
  /** The project's files that contain any of these words. */
  filesMentioning(words: readonly string[], options?: AskOptions): Promise<string[]>;
  profile(options?: AskOptions): Promise<Profile>;
  /** How each package is built and tested. */
  commands(options?: AskOptions): Promise<PackageCommands[]>;
  importGraph(options?: AskOptions): Promise<ImportGraph>;
  /** The most used files and symbols, as text of at most `tokens` tokens (1,000 by default). */
  map(query?: { tokens?: number; directory?: string }, options?: AskOptions): Promise<string>;

  /** The symbols with a name, those in a file or folder, or all of them. Finding none is no error. */
  symbols(query?: Partial<SymbolQuery>, options?: AskOptions): Promise<Definition[]>;
  /** The innermost symbol that holds a line. */
  symbolAt(path: string, line: number, options?: AskOptions): Promise<Definition | undefined>;
  references(query: SymbolQuery, options?: AskOptions): Promise<References>;
  /** `name` is a file, a folder or a symbol. */
  impact(query: SymbolQuery, options?: AskOptions): Promise<Impact>;
  trace(query: SymbolQuery, options?: AskOptions): Promise<Trace>;
  deadCode(options?: AskOptions): Promise<DeadSymbol[]>;

  /** Identical functions and near copies, of at least `minTokens` tokens (40 by default). */
  duplicates(query?: { minTokens?: number }, options?: AskOptions): Promise<Duplicate[]>;
  /** New syntax errors, and callers that no longer fit, after a file went from `before` to `after`. */
  checkEdit(edit: Edit): Promise<Finding[]>;
  /** The commands that `verify` would run, in order. */
  plannedChecks(options?: VerifyOptions): Promise<PlannedCheck[]>;
  /** Runs the project's own checks. A failure is a result, and no error. */
  verify(options?: VerifyOptions): Promise<Verification>;

  rename(query: SymbolQuery & { to: string }, options?: ChangeOptions): Promise<ChangeResult>;
  replaceInFunction(replacement: Replacement, options?: ChangeOptions): Promise<ChangeResult>;
  /**
   * Fixes imports of what has been moved or renamed; with `words`, only of those. Returns `undefined` if none is
   * broken.
   */
  mendImports(words: ImportWords | undefined, options?: ChangeOptions): Promise<ChangeResult | undefined>;
  /** Keeps this function, removes those that are identical to it, and leads their callers to it. */
  mergeCopies(kept: SymbolQuery, options?: ChangeOptions): Promise<ChangeResult>;
  /** Removes symbols that nothing uses but each other. */
  removeDead(symbols: readonly SymbolQuery[], options?: ChangeOptions): Promise<ChangeResult>;
}
