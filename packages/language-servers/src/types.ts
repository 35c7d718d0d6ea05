import type { ChangeToVerify, Workspace } from '@kerf/sandbox';
import type { Finding } from '@kerf/schema';

/** A file's text on both sides of a change. `undefined` means that it does not exist. */
export interface TextChange {
  /** Relative to the root. */
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** A place in a file. Lines and columns count from 1, and columns count UTF-16 code units of the decoded text. */
export interface SourcePlace {
  /** Relative to the root, or absolute outside it. */
  path: string;
  line: number;
  column: number;
  /** In a question: the file's text, where that is not what is on disk. */
  fileText?: string;
}

/** Text to put in place of a part of a file, by offsets into its decoded text. */
export interface TextReplacement {
  start: number;
  end: number;
  text: string;
}

/** An edit that has landed. */
export interface CheckedEdit extends TextChange {
  workspace: Workspace;
  /** No finding quotes a file for which this is false. */
  mayRead?: (path: string) => boolean;
}

/** For the `afterEdit` option of `codingTools`: reports the errors that one edit has made. */
export type TypeCheck = (edit: CheckedEdit) => Promise<Finding[]>;

/** What a running server knows. A question rejects if the server fails. */
export interface Compiler {
  /** Where the name at a place is declared. Empty if the server can't tell. */
  definitions(place: SourcePlace): Promise<SourcePlace[]>;
  /** The type and documentation of the name at a place. */
  describe(place: SourcePlace): Promise<string | undefined>;
  /**
   * The edits that rename the name at a place, by file. Nothing is written. `files` are those that hold the name. A
   * string says why the server refuses.
   */
  rename(
    place: SourcePlace,
    to: string,
    files: readonly string[],
  ): Promise<Map<string, TextReplacement[]> | string>;
  /** The errors that these changes make, in their own files and in `files`. They need not be on disk. */
  newErrors(changes: readonly TextChange[], files: readonly string[]): Promise<Finding[]>;
  /** Whether the language's library or an installed package may hold a word. */
  isInDependencies(word: string): Promise<boolean>;
  /** The same compiler, taking these texts for the files, whatever is on disk. */
  withTexts(texts: ReadonlyMap<string, string>): Compiler;
}

/** The language servers of any number of workspaces. Each starts when it is first needed, and ends with its workspace. */
export interface LanguageServers extends AsyncDisposable {
  /** For the `afterEdit` option of `codingTools`. */
  typeCheck: TypeCheck;
  /** For the `afterRead` option of `codingTools`: starts the file's server in the background. */
  warmUp(file: { workspace: Workspace; path: string }): void;
  /** One note for each check that ended after its edit had returned, and whose errors still stand. Give each to the model once. */
  lateReports(workspace: Workspace): string[];
  /**
   * Waits for the checks that are running, and gives the errors of a finished change that still stand. Call it after
   * the project's build and tests. An error that an earlier change left is marked `existing`.
   */
  standingErrors(
    change: Pick<ChangeToVerify, 'workspace' | 'files' | 'readBefore' | 'signal'>,
  ): Promise<Finding[]>;
  /** The server for a file, for `@kerf/insight`'s `compilerFor` option. `undefined` if there is none that works. */
  compilerFor(workspace: Workspace, path: string): Promise<Compiler | undefined>;
  /** Ends every server. */
  dispose(): Promise<void>;
}
