import type { Workspace } from '@kerf/sandbox';
import type { Splice } from '@kerf/sandbox/files';
import type { Finding } from '@kerf/schema';
import type { Edit, Place } from './answers.ts';

/** With `fileText`, the place is in that text, and not in the file as it is on disk. */
type AskedPlace = Place & { fileText?: string };

/** What infers types, which insight does not: a language server, as a rule. A path outside the root is absolute. */
export interface Compiler {
  /** Where the name at a place is declared. Empty if that can't be told. */
  definitions(place: AskedPlace): Promise<Place[]>;
  /** The type and documentation of the name at a place. */
  describe(place: AskedPlace): Promise<string | undefined>;
  /** The edits that rename the name at a place, by file, or why it is refused. `files` are those that hold the name. */
  rename(
    place: Place,
    to: string,
    files: readonly string[],
  ): Promise<ReadonlyMap<string, readonly Splice[]> | string>;
  /** The errors that edits which are not yet written would make, in their own files and in `files`. */
  newErrors(edits: readonly Edit[], files: readonly string[]): Promise<Finding[]>;
  /** Whether the language's library or an installed package may hold a word. */
  isInDependencies?(word: string): Promise<boolean>;
  /** The same compiler, taking these texts for the files, whatever is on disk. */
  withTexts?(texts: ReadonlyMap<string, string>): Compiler;
}

/** Gives the compiler for a file, if there is one. `languageServers()` of `@kerf/language-servers` has such a function. */
export type CompilerFor = (workspace: Workspace, path: string) => Promise<Compiler | undefined>;
